import { expect, test } from "vitest";
import { savedTables, saveTable } from "../src/session/saved-tables.ts";

test("a seat at a slow table outlasts any number of live tables opened since", () => {
  const seat = (code: string, slow = false) => ({
    code,
    token: code,
    watching: false,
    finished: false,
    slow,
  });
  saveTable(seat("slow", true));
  for (let count = 0; count < 60; count++) saveTable(seat(`live ${count}`));
  const codes = savedTables.value.map(({ code }) => code);
  expect([codes.length, codes[0], codes.at(-1)]).toEqual([40, "live 59", "slow"]);
});
