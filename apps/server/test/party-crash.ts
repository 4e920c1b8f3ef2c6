import type { Api } from "@matchtable/client";
import { PartyClient } from "@matchtable/client";
import { MAX_ROUNDS, type PartyInfo, type PartyIntent } from "@matchtable/protocol/party";
import { GAME_IDS, type Random } from "@matchtable/rules";
import { botGuest } from "@matchtable/testing/party";
import { eventually, query, storedLog } from "@matchtable/testing/suite";
import { expect, onTestFinished } from "vitest";
import { replayParty } from "../src/party/party.ts";
import { roundsOf } from "../src/party/views.ts";

const GUESTS = 5;

async function despiteKills<Answer>(ask: () => Promise<Answer>) {
  return eventually(() => ask().catch((error) => (error.passing ? undefined : Promise.reject(error))));
}

/** Keeps a party going, one after another, while its server is killed. `check` then holds it to its log. */
export function partiesUnderKills(api: Api, random: Random) {
  const parties: { code: string; accepted: number; seen: PartyInfo[]; sat: [string, string][] }[] = [];
  let going = true;

  async function runOne() {
    const body = { game: GAME_IDS[0], name: "Organiser", rounds: MAX_ROUNDS, tableSize: 3 };
    const made = await despiteKills(() => api.createParty({ ...body, sameDeals: parties.length % 2 === 0 }));
    const organiser = await despiteKills(() => PartyClient.connect(api, made));
    const party = { code: made.code, accepted: 0, seen: [], sat: [] };
    parties.push(party);
    organiser.subscribe(() => party.seen.push(organiser.state));
    const guests = [];
    const close = () => {
      for (const client of [organiser, ...guests.map((guest) => guest.party)]) client.close();
    };
    onTestFinished(close);
    for (let number = 0; number < GUESTS; number++) {
      const admission = await despiteKills(() =>
        api.joinParty(made.code, { name: "Guest", key: `the-key-of-guest-${number}` }),
      );
      guests.push(await despiteKills(() => botGuest(api, admission, 20)));
    }
    const send = async (intent: PartyIntent) => {
      const reply = await organiser.send(intent);
      if (reply.ok) party.accepted++;
      // The round's tables may all have finished by themselves.
      else expect(reply.error.code).toBe("no-round");
    };
    for (let round = 1; round <= MAX_ROUNDS && (going || round === 1); round++) {
      await send({ type: "setGame", game: GAME_IDS[round % GAME_IDS.length] });
      await send({ type: "startRound" });
      await new Promise((resolve) => setTimeout(resolve, random.below(400)));
      for (const type of ["pause", "resume", "endRound"] as const) await send({ type });
      await organiser.until(() => organiser.state.round === round && organiser.state.status !== "playing");
    }
    party.sat = guests.flatMap(({ tables }) => tables.map(({ code, member }) => [code, member]));
    close();
  }

  const running = (async () => {
    while (going) await runOne();
  })();

  return {
    stop() {
      going = false;
      return running;
    },
    /** Returns how many rounds and intents it checked. */
    check(dataDir: string) {
      const tally = { rounds: 0, partyIntents: 0 };
      for (const { code, accepted, seen, sat } of parties) {
        const log = [...replayParty(storedLog(dataDir, code))];
        const { state } = log.at(-1);
        expect(log.filter(({ entry }) => entry.intent)).toHaveLength(accepted);
        const everyone = state.people.slice(1).map(({ id }) => id);
        expect(everyone).toHaveLength(GUESTS);
        const rounds = roundsOf(state);
        const tables = rounds.flatMap((round) => round.tables);
        for (const round of rounds)
          expect(round.tables.flatMap(({ seats }) => seats.flatMap(({ id }) => id ?? [])).sort()).toEqual(
            everyone.sort(),
          );
        // Every table that was made is in a round, and was scored by its own stored result.
        const made = query(
          dataDir,
          "SELECT code FROM entries WHERE seq = 1 AND code != ? AND instr(data, ?)",
          code,
          `"${code}"`,
        );
        expect(made.map((row) => row.code).sort()).toEqual(tables.map((table) => table.code).sort());
        for (const { code, replay, seats } of tables) {
          const matches = query(dataDir, "SELECT id, summary FROM matches WHERE code = ?", code);
          expect(matches.map(({ id, summary }) => [id, JSON.parse(summary).result.scores])).toEqual([
            [replay, seats.map(({ score }) => score)],
          ]);
        }
        for (const [table, member] of sat)
          expect(tables.find(({ code }) => code === table).seats.map(({ id }) => id)).toContain(member);
        // Nothing that the organiser was shown was taken back.
        expect(seen.map(({ round }) => round)).toEqual(seen.map(({ round }) => round).sort((a, b) => a - b));
        for (const shown of seen.filter(({ tables }) => tables.length > 0))
          expect(shown.tables.map(({ code }) => code)).toEqual(
            rounds[shown.round - 1].tables.map(({ code }) => code),
          );
        tally.rounds += rounds.length;
        tally.partyIntents += accepted;
      }
      expect(tally.rounds).toBeGreaterThan(0);
      return tally;
    },
  };
}
