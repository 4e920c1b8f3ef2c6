import { DatabaseSync } from "node:sqlite";
import { sqlitePath } from "@matchtable/server";
import { expect, test } from "vitest";
import { bareWs } from "../src/drivers/bare-ws.ts";
import { matchtable } from "../src/drivers/matchtable.ts";
import { fillStore } from "../src/fill-store.ts";
import { record } from "../src/recording.ts";
import { withFolder } from "../src/server-process.ts";
import { interleaved } from "../src/statistics.ts";
import { Trial } from "../src/trial.ts";

test.each(Object.entries({ matchtable, bareWs }))(
  "%s plays recorded moves, and refuses another deal's",
  async (_, driver) => {
    const figures = await Trial.run(driver, { tables: 2, spectators: 1 }, async (trial) => ({
      ...(await trial.pace(2, 10)),
      ...(await trial.saturate(20)),
    }));
    for (const figure of Object.values(figures)) expect(figure).toBeGreaterThan(0);
    const { bits } = record(1);
    const misdealt = {
      ...driver,
      seat: (url, recording) => driver.seat(url, { ...recording, bits }, 0),
    };
    await expect(Trial.run(misdealt, { tables: 1 }, (trial) => trial.saturate())).rejects.toThrow(
      /refused|closed/,
    );
  },
);

test("a filled store holds whole matches", () =>
  withFolder(async (dataDir) => {
    await fillStore(dataDir, 5, 2);
    const database = new DatabaseSync(sqlitePath(dataDir));
    const whole = `SELECT count(*) AS count FROM matches JOIN tables USING (code)
      WHERE last_seq = (SELECT count(*) FROM entries WHERE code = matches.code)`;
    expect(database.prepare(whole).get()?.count).toBe(5);
    database.close();
  }));

test("rounds take turns to go first, and give each figure's median and range", async () => {
  const order: string[] = [];
  const measurement = (name: string, values: number[]) => async () => ({
    cost: values[Math.floor((order.push(name) - 1) / 2)],
  });
  const { a } = await interleaved(3, { a: measurement("a", [9, 1, 2]), b: measurement("b", [4, 5, 6]) });
  expect(order.join("")).toBe("abbaab");
  expect(a).toEqual({ cost: 2, spread: { cost: { min: 1, max: 9 } } });
});
