import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { playOn } from "@matchtable/testing/play";
import { serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";

const EXAMPLE = join(import.meta.dirname, "../../../examples/bot.mjs");

// The package's names lead to its build. This leads them to the sources instead, which need no building.
const FROM_SOURCE = `
  import { registerHooks } from "node:module";
  const parentURL = ${JSON.stringify(pathToFileURL(import.meta.filename))};
  registerHooks({
    resolve: (name, context, next) =>
      name.startsWith("matchtable/") ? next("@" + name, { ...context, parentURL }) : next(name, context),
  });`;

async function example(...args: string[]) {
  const hook = `data:text/javascript,${encodeURIComponent(FROM_SOURCE)}`;
  const options = { env: {}, timeout: 100_000 };
  return (await promisify(execFile)(process.execPath, ["--import", hook, EXAMPLE, ...args], options)).stdout;
}

test("the example bot opens a table and plays a match to its end", async () => {
  const server = await serve();
  const printed = await example(server.url);
  expect(printed).toMatch(/^Seated at \w{6}\nExample: -?\d+\n\w+: -?\d+\n$/);
  expect(await server.api.table(printed.slice(10, 16))).toMatchObject({ status: "finished" });
});

test("the example bot joins a person's table by its code", async () => {
  const server = await serve();
  const host = await server.create({ options: { length: "shorter" } });
  const printed = example(server.url, host.code);
  await host.until(() => host.state.seats.length === 2);
  await accepted(host.send({ type: "start" }));
  await playOn([host]);
  expect(await printed).toContain(`Example: ${host.state.result?.scores[1]}\n`);
});
