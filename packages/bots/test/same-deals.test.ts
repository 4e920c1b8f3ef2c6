import { beginsRound, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { expect, test } from "vitest";
import { playOut, strategies } from "../src/index.ts";

const game = games["match-collect"];

/** The first three deals of a match that reshuffles, and how often it did so before the last of them. */
function deals(player: "normal" | "fallback", sameDeals: boolean) {
  const terms = {
    options: game.options.parse({ reshuffle: true, length: "longer" }),
    seats: 4,
    people: [],
    sameDeals,
  };
  const bots = [0, 1, 2, 3].map((seat) =>
    player === "fallback"
      ? { choose: game.fallback }
      : strategies[game.id].create({ level: player, seat, random: seededRandom(`${seat}`) }),
  );
  const dealt = [];
  let first: Parameters<typeof beginsRound>[1];
  let reshuffles = 0;
  for (const { match } of playOut(game, terms, new Uint8Array(32), bots)) {
    first ??= match;
    if (match.events.some(({ everyone }) => everyone.type === "reshuffled")) reshuffles++;
    if (beginsRound(first, match) && dealt.push([match.state.secrets, match.state.deck]) === 3) break;
  }
  return { dealt, reshuffles };
}

test("with the same deals, every deal is the same however often the deck was reshuffled before it", () => {
  const [quick, slow] = [deals("normal", true), deals("fallback", true)];
  expect(slow.reshuffles).toBeGreaterThan(quick.reshuffles);
  expect(quick.dealt).toHaveLength(3);
  expect(slow.dealt).toEqual(quick.dealt);
  expect(new Set(quick.dealt.map((deal) => JSON.stringify(deal))).size).toBe(3);
  expect(deals("fallback", false).dealt[1]).not.toEqual(deals("normal", false).dealt[1]);
});
