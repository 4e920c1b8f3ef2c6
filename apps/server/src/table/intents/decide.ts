import { belongs, parse, refusal, seatOf, type TableIntent, tableIntentSchema } from "@matchtable/protocol";
import { commitmentTo, isRefusal, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { refusal as rulesRefusal } from "@matchtable/rules/refusals";
import { newReplayId } from "../../secrets.ts";
import { isAbandoned } from "../clock/next-deadline.ts";
import { deleteLine, say } from "../lobby/chat.ts";
import { builtInPack, chooseGame, withOptions } from "../lobby/game-choice.ts";
import { giveSeatToBot, giveSeatToPerson } from "../lobby/handover.ts";
import { mute, rename, withPerson } from "../lobby/moderation.ts";
import { tooLong } from "../lobby/names.ts";
import * as seating from "../lobby/seating.ts";
import { setSettings, tooSlowFor } from "../lobby/table-settings.ts";
import type { Change, Member } from "../log/entry.ts";
import { awaitsReady } from "../log/play.ts";
import { statusOf, type TableState, turnOf, withoutAsks } from "../log/state.ts";
import { NO_TALLY } from "../log/tally.ts";
import type { TableContext } from "./live-table.ts";
import { answerSeatRequest, handoverAt } from "./lost-seats.ts";
import { askHost, resign, setPaused } from "./match-control.ts";

/** `match` includes one that has finished, and `playing` does not. */
type Need = "host" | "lobby" | "match" | "playing";

const NEEDS: Readonly<Record<TableIntent["type"], readonly Need[]>> = {
  sit: ["lobby"],
  stand: ["lobby"],
  leave: [],
  rename: [],
  contribute: ["lobby"],
  chat: [],
  react: [],
  rematch: ["match"],
  resign: ["playing"],
  askHost: ["playing"],
  endAbandoned: ["playing"],
  setGame: ["host", "lobby"],
  setOptions: ["host", "lobby"],
  setPack: ["host", "lobby"],
  setSettings: ["host"],
  addBot: ["host", "lobby"],
  removeBot: ["host", "lobby"],
  start: ["host", "lobby"],
  removePerson: ["host"],
  makeHost: ["host"],
  giveSeatToBot: ["host", "match"],
  giveSeatToPerson: ["match"],
  answerSeatRequest: ["host"],
  moveSeat: ["host", "lobby"],
  shuffleSeats: ["host", "lobby"],
  pause: ["host", "playing"],
  resume: ["host", "playing"],
  endMatch: ["host", "playing"],
  dismissAsks: ["host", "playing"],
  resetTally: ["host"],
  mute: ["host"],
  deleteChat: ["host"],
  allowRemoved: ["host"],
};

/** All that a party's table takes, besides moves. The party decides who sits where, and what is played. */
const AT_A_PARTY: ReadonlySet<TableIntent["type"]> = new Set([
  "leave",
  "chat",
  "react",
  "resign",
  "askHost",
  "pause",
  "resume",
  "endMatch",
  "dismissAsks",
  "mute",
  "deleteChat",
] as const);

/** Turns what a client sent into a change for the log. A move is judged by the rules when it is applied. */
export function decide(type: string, sent: unknown, sender: Member, context: TableContext): Change | Refusal {
  const { lobby, play } = context.state;
  if (!Object.hasOwn(NEEDS, type)) {
    const move = parse((play?.match.game ?? games[lobby.game]).move, sent, "bad-intent");
    if (isRefusal(move)) return move;
    const seat = seatOf(lobby.seats, sender.id);
    if (seat === undefined) return refusal("not-seated");
    const endsLesson = lobby.practice?.guided && move.type === "ready" && play && awaitsReady(play.status);
    return endsLesson ? { type: "end" } : { type: "move", seat, move };
  }
  const intent = parse(tableIntentSchema, sent, "bad-intent");
  if (isRefusal(intent)) return intent;
  const needs = NEEDS[intent.type];
  // A party's host has no seat, so its players can undo a pause that the table took by itself.
  const wakes =
    intent.type === "resume" &&
    lobby.party &&
    !lobby.party.paused &&
    !context.state.pause?.by &&
    belongs(sender.id, lobby);
  if (needs.includes("host") && sender.id !== lobby.host && !wakes) return refusal("not-host");
  if (lobby.party && !AT_A_PARTY.has(intent.type)) return refusal("party-table");
  if (needs.includes("lobby") && play) return refusal("not-in-lobby");
  if ((needs.includes("match") || needs.includes("playing")) && !play) return refusal("not-started");
  if (needs.includes("playing") && play?.status.over) return rulesRefusal("match-over");
  return isAboutPerson(intent)
    ? decideAbout(intent, sender, context)
    : decideForTable(intent, sender, context);
}

type AboutPerson = Extract<TableIntent, { member: string } | { type: "rename" }>;

function isAboutPerson(intent: TableIntent): intent is AboutPerson {
  return "member" in intent || intent.type === "rename";
}

function decideAbout(intent: AboutPerson, sender: Member, context: TableContext): Change | Refusal {
  const { state, services } = context;
  const { lobby, play } = state;
  const person = lobby.members.find(({ id }) => id === (intent.member ?? sender.id));
  const ownRight =
    intent.type === "giveSeatToPerson"
      ? person === sender && lobby.seats[intent.seat]?.member === sender.id
      : intent.member === undefined;
  if (!ownRight && sender.id !== lobby.host) return refusal("not-host");
  if (!person) return refusal("no-such-person");
  switch (intent.type) {
    case "rename":
      if (ownRight && play) return refusal("not-in-lobby");
      return (
        tooLong("name", intent.name, services.settings.MAX_NAME_LENGTH) ??
        rename(person, intent.name, sender, lobby)
      );
    case "removePerson":
      return seating.dismiss(
        person.id,
        state,
        person === sender ? undefined : withPerson(lobby.removed, person, lobby),
      );
    case "makeHost":
      return { type: "arrange", set: { host: person.id } };
    case "mute":
      return mute(person, intent.muted, lobby);
    case "giveSeatToPerson":
      return giveSeatToPerson(intent.seat, person, handoverAt(context));
  }
}

function decideForTable(
  intent: Exclude<TableIntent, AboutPerson>,
  sender: Member,
  context: TableContext,
): Change | Refusal {
  const { state, presence, services } = context;
  const { lobby } = state;
  switch (intent.type) {
    case "sit":
      return seating.sit(sender, state);
    case "stand":
      return seating.stand(sender.id, state);
    case "leave":
      return seating.dismiss(sender.id, state);
    case "contribute":
      if (intent.commitment === commitmentTo(lobby.seed))
        return seating.contribute(sender.id, intent.bits, state);
      return refusal("stale-commitment");
    case "chat":
      return (
        tooLong("chat", intent.text, services.settings.MAX_CHAT_LENGTH) ??
        say({ text: intent.text }, sender, state)
      );
    case "react":
      return say({ reaction: intent.reaction }, sender, state);
    case "rematch":
      return rematch(sender, context);
    case "setGame":
      return setGame(intent.game, intent.options, state);
    case "setOptions":
      return setGame(lobby.game, withOptions(lobby.options, intent.options), state);
    case "setPack": {
      const pack = builtInPack(intent.pack);
      return pack ? { type: "arrange", set: { pack } } : refusal("no-such-pack");
    }
    case "setSettings":
      return setSettings(intent.settings, lobby);
    case "addBot":
      return seating.addBot(intent.level, state);
    case "removeBot":
      return seating.removeBot(intent.seat, state);
    case "start": {
      const { seats, revision } = games[lobby.game];
      if (lobby.seats.length >= seats.min) return { type: "start", revision };
      return refusal("too-few-players", { min: seats.min });
    }
    case "giveSeatToBot":
      return giveSeatToBot(intent.seat, intent.level, handoverAt(context));
    case "answerSeatRequest":
      return answerSeatRequest(intent.request, intent.grant, context);
    case "moveSeat":
      return seating.moveSeat(intent.seat, intent.to, state);
    case "shuffleSeats":
      return seating.shuffleSeats(state);
    case "pause":
    case "resume":
      return setPaused(intent.type, state);
    case "endMatch":
      return { type: "end" };
    case "endAbandoned":
      return isAbandoned(state, presence) ? { type: "end" } : refusal("not-abandoned");
    case "resign":
      return resign(sender, state);
    case "askHost":
      return askHost(intent.to, sender, state);
    case "dismissAsks":
      return { type: "arrange", set: { seats: withoutAsks(lobby).seats } };
    case "resetTally":
      return { type: "arrange", set: { tally: NO_TALLY } };
    case "deleteChat":
      return deleteLine(intent.seq, lobby);
    case "allowRemoved":
      return { type: "arrange", set: { removed: [] } };
  }
}

function setGame(
  game: TableState["lobby"]["game"],
  options: unknown,
  { lobby }: TableState,
): Change | Refusal {
  const { max } = games[game].seats;
  if (lobby.seats.length > max) return refusal("too-many-players", { max });
  const set = tooSlowFor(game, lobby.settings) ?? chooseGame(game, options, lobby.pack);
  return isRefusal(set) ? set : { type: "arrange", set };
}

function rematch(sender: Member, { state, intentIds, services }: TableContext): Change | Refusal {
  const { lobby } = state;
  if (!belongs(sender.id, lobby)) return refusal("not-seated");
  if (statusOf(state) !== "finished") return refusal("not-finished");
  return {
    type: "open",
    lobby: {
      ...lobby,
      seats: seating.reseated(lobby),
      seed: services.newSeed(),
      replayId: newReplayId(),
      lastReplayId: lobby.replayId,
      sameDeals: undefined,
      practice: undefined,
    },
    turn: turnOf(state) + 1,
    accepted: intentIds.recent(),
  };
}
