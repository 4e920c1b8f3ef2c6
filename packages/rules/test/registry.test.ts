import { describe, expect, test } from "vitest";
import { registry } from "../src/registry.ts";
import { RECORD_FILES } from "./records.ts";

test("game-id.ts lists the registry's games", async () => {
  const source = [
    "// Written from registry.ts by `pnpm exec vitest run registry --update`, so that naming the games loads none.",
    `export const GAME_IDS = ${JSON.stringify(Object.keys(registry)).replaceAll(",", ", ")} as const;`,
    "",
    "export type GameId = (typeof GAME_IDS)[number];",
    "",
  ];
  await expect(source.join("\n")).toMatchFileSnapshot("../src/game-id.ts");
});

describe.each(Object.entries(registry))("the registry's line for %s", (id, revisions) => {
  test("holds every revision of that game, newest first", () => {
    expect(revisions.map((game) => [game.id, game.revision])).toEqual(
      revisions.map((_, index) => [id, revisions.length - index]),
    );
  });

  test("has a match file among the fixtures for each superseded revision", () => {
    const uncovered = revisions
      .slice(1)
      .filter(({ revision }) => !RECORD_FILES.some((name) => name.startsWith(`${id}-revision-${revision}-`)));
    expect(uncovered.map(({ revision }) => revision)).toEqual([]);
  });
});
