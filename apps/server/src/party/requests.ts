import { refusal } from "@matchtable/protocol";
import type { PartyIntent, PartyRound, PartySummary } from "@matchtable/protocol/party";
import { isRefusal, type Pack, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { decide } from "./decide.ts";
import type { PartyChange, Person } from "./entry.ts";
import type { Party } from "./party.ts";
import { admit, type Newcomer } from "./people.ts";
import { type PartyState, personWith, roundInPlay } from "./state.ts";
import type { TableReport } from "./table-requests.ts";
import { PartyViews, roundsOf, type TableTokens } from "./views.ts";

/** Whoever sent a request, by the token that came with it. */
export interface Bearer {
  readonly tokenHash?: string;
  readonly tokens?: TableTokens;
}

/** These are the ways through a round and out of a party, so a full log does not stop them. */
const UNLIMITED = new Set<PartyIntent["type"]>([
  "startRound",
  "resume",
  "endRound",
  "finish",
  "leave",
  "removePerson",
]);

export function bearerIn(state: PartyState, { tokenHash }: Bearer): Person | Refusal {
  const person = personWith(state, tokenHash);
  if (person?.attendance === "removed") return refusal("removed.from-party");
  return person && (person.attendance === "in" || person === state.people[0])
    ? person
    : refusal("bad-token.party");
}

function organiserIn(state: PartyState, bearer: Bearer): Person | Refusal {
  const person = bearerIn(state, bearer);
  return isRefusal(person) || person === state.people[0] ? person : refusal("not-organiser");
}

function logFull({ state, logLength, services }: Party): Refusal | undefined {
  const { MAX_LOG_BYTES, MAX_INTENTS_PER_MATCH } = services.settings;
  return logLength < MAX_LOG_BYTES && state.seq < MAX_INTENTS_PER_MATCH
    ? undefined
    : refusal("log-full.party");
}

function mayUpload(party: Party, bearer: Bearer): object | Refusal {
  const { state } = party;
  const organiser = organiserIn(state, bearer);
  if (isRefusal(organiser)) return organiser;
  if (roundInPlay(state)) return refusal("round-in-play.party");
  return games[state.plan.game].usesPack ? (logFull(party) ?? {}) : refusal("no-pack");
}

/** A round's tables are told that it is over before the next is seated, since only the latest round's get orders. */
function notReadyToSeat({ state, access }: Party, change: PartyChange): Refusal | undefined {
  if (change.type !== "seat") return undefined;
  return state.rounds.at(-1)?.stage === "scored" ? refusal("store-unavailable") : access.trouble();
}

/** What the routes and the tables ask of a party. Details and answers are plain JSON, since they may cross processes. */
export const partyRequests = {
  partySummary(party: Party, bearer: Bearer): PartySummary {
    const { state, tables } = party;
    const views = new PartyViews(state, tables.heard, party.now());
    const person = bearerIn(state, bearer);
    if (isRefusal(person) || !bearer.tokens) return views.whole;
    const you = views.placeOf(person, bearer.tokens);
    const seat = roundInPlay(state) && you.table && { code: you.table.code, token: you.table.token };
    return { ...views.whole, you, seat };
  },

  partyRounds(
    { state }: Party,
    bearer: Bearer & { readonly organiserOnly?: boolean },
  ): { readonly rounds: PartyRound[] } | Refusal {
    const person = (bearer.organiserOnly ? organiserIn : bearerIn)(state, bearer);
    return isRefusal(person) ? person : { rounds: roundsOf(state) };
  },

  /** Repeating a request admits nobody twice, so it is safe to retry. */
  joinParty(party: Party, newcomer: Newcomer): Promise<{ readonly id: string } | Refusal> {
    const find = (): Person | undefined =>
      party.state.people.find(({ tokenHash }) => tokenHash === newcomer.tokenHash);
    return party.enqueue(async () => {
      const known = find();
      if (known?.attendance === "in") return { id: known.id };
      const change = logFull(party) ?? admit(newcomer, known, party.state, party.services.settings);
      const refused = isRefusal(change) ? change : await party.commit(change);
      return refused ?? { id: (find() as Person).id };
    });
  },

  /** Answers once the tables have been told, where they can be reached. */
  async partyIntent(
    party: Party,
    { id, intent, ...bearer }: Bearer & { readonly id: string; readonly intent: PartyIntent },
  ): Promise<{ readonly ok: true } | Refusal> {
    if (intent.type === "startRound") await party.tables.sync();
    const refused = await party.enqueue(async () => {
      const { state, services, intents } = party;
      const key = `${personWith(state, bearer.tokenHash)?.id} ${id}`;
      if (intents.has(key)) return undefined;
      if (state.closed) return refusal("party-closed");
      const sender = bearerIn(state, bearer);
      if (isRefusal(sender)) return sender;
      const change = decide(intent, sender, { state, settings: services.settings, now: party.now() });
      if (isRefusal(change)) return change;
      const barred =
        notReadyToSeat(party, change) ?? (UNLIMITED.has(intent.type) ? undefined : logFull(party));
      return barred ?? party.commit(change, key);
    });
    if (refused) return refused;
    await party.tables.sync();
    return { ok: true };
  },

  mayUploadToParty: mayUpload,

  uploadToParty(
    party: Party,
    request: Bearer & { readonly pack: Pack },
  ): Promise<{ readonly seq: number } | Refusal> {
    return party.enqueue(async () => {
      const allowed = mayUpload(party, request);
      const refused = isRefusal(allowed)
        ? allowed
        : await party.commit({ type: "plan", set: { pack: request.pack } });
      return refused ?? { seq: party.state.seq };
    });
  },

  /** The next round's pack, where the options allow studying it. */
  studyPartyPack({ state }: Party, bearer: Bearer): Pack | Refusal {
    const person = bearerIn(state, bearer);
    if (isRefusal(person)) return person;
    const { game, options, pack } = state.plan;
    if (roundInPlay(state)) return refusal("round-in-play.party");
    return pack && games[game].usesPack?.mayStudy(options)
      ? { title: pack.title, pairs: pack.pairs }
      : refusal("no-studying");
  },

  /** For the operator. Its round ends and is scored, so that the replays are given out. */
  async closeParty(party: Party, _: object): Promise<object> {
    const refused = await party.enqueue(() =>
      party.state.closed ? undefined : party.commit({ type: "finish", closes: true }),
    );
    await party.tables.sync();
    return refused ?? {};
  },

  tableReport({ state, tables }: Party, report: TableReport): object {
    // Before the deal it could be from a table that has yet to be given its orders.
    const round = roundInPlay(state);
    if (round?.stage !== "dealt" || !round.tables.some(({ code }) => code === report.code)) return {};
    tables.hear(report.code, report);
    if (report.outcome && tables.allFinished) void tables.sync();
    return {};
  },
};
