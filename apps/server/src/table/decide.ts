import { seatOf, type TableIntent, tableIntentSchema } from "@matchtable/protocol";
import { commitmentTo, isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { newReplayId } from "../secrets.ts";
import type { Services } from "../services.ts";
import { belongs } from "./admission.ts";
import type { Attendance } from "./attendance.ts";
import { builtInPack, chooseGame } from "./choices.ts";
import type { Change, Member } from "./entry.ts";
import { tooLong } from "./names.ts";
import { read } from "./reading.ts";
import type { Receipts } from "./receipts.ts";
import * as seating from "./seating.ts";
import { NOT_STARTED, statusOf, type TableState, turnOf } from "./state.ts";

export interface Situation {
  readonly state: TableState;
  readonly attendance: Attendance;
  readonly receipts: Receipts;
  readonly services: Services;
}

export const NOT_HOST = refuse("not-host", "Only the host can do that.");
export const NOT_IN_LOBBY = refuse("not-in-lobby", "That can only be done in the lobby.");
const NO_SUCH_PERSON = refuse("no-such-person", "That person is not at this table.");

type Need = "host" | "lobby" | "match";

const NEEDS: Readonly<Record<TableIntent["type"], readonly Need[]>> = {
  sit: ["lobby"],
  stand: ["lobby"],
  leave: [],
  rename: ["lobby"],
  contribute: ["lobby"],
  chat: [],
  react: [],
  rematch: ["match"],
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
};

/** Turns what a client sent into a change for the log. A move is judged by the rules when it is applied. */
export function decide(type: string, sent: unknown, sender: Member, situation: Situation): Change | Refusal {
  const { lobby, play } = situation.state;
  if (!Object.hasOwn(NEEDS, type)) {
    const move = read((play?.match.game ?? games[lobby.game]).move, sent);
    if (isRefusal(move)) return move;
    const seat = seatOf(lobby.seats, sender.id);
    return seat === undefined ? seating.NOT_SEATED : { type: "move", seat, move };
  }
  const intent = read(tableIntentSchema, sent);
  if (isRefusal(intent)) return intent;
  const needs = NEEDS[intent.type];
  if (needs.includes("host") && sender.id !== lobby.host) return NOT_HOST;
  if (needs.includes("lobby") && play) return NOT_IN_LOBBY;
  if (needs.includes("match") && !play) return NOT_STARTED;
  return arrange(intent, sender, situation);
}

function arrange(intent: TableIntent, sender: Member, situation: Situation): Change | Refusal {
  const { state, attendance, services } = situation;
  const { lobby } = state;
  const person = "member" in intent ? lobby.members.find(({ id }) => id === intent.member) : undefined;
  switch (intent.type) {
    case "sit":
      return seating.sit(sender, state);
    case "stand":
      return seating.stand(sender.id, state);
    case "leave":
      return seating.dismiss(sender.id, state);
    case "rename":
      return (
        tooLong("name", intent.name, services.settings.MAX_NAME_LENGTH) ??
        seating.rename(sender, intent.name, state)
      );
    case "contribute":
      if (intent.commitment === commitmentTo(lobby.seed))
        return seating.contribute(sender.id, intent.bits, state);
      return refuse("stale-commitment", "That commitment belongs to another match.");
    case "chat":
      return (
        tooLong("chat", intent.text, services.settings.MAX_CHAT_LENGTH) ??
        say({ text: intent.text }, sender, state)
      );
    case "react":
      return say({ reaction: intent.reaction }, sender, state);
    case "rematch":
      return rematch(sender, situation);
    case "setGame":
      return setGame(intent.game, intent.options, state);
    case "setOptions": {
      const merged = Object.entries({ ...lobby.options, ...intent.options }).filter(
        ([, value]) => value !== null,
      );
      return setGame(lobby.game, Object.fromEntries(merged), state);
    }
    case "setPack": {
      const pack = builtInPack(intent.pack);
      return pack
        ? { type: "arrange", set: { pack } }
        : refuse("no-such-pack", "There is no such built-in pack.");
    }
    case "setSettings": {
      const given = Object.entries(intent.settings).filter(([, value]) => value !== undefined);
      return { type: "arrange", set: { settings: { ...lobby.settings, ...Object.fromEntries(given) } } };
    }
    case "addBot":
      return seating.addBot(intent.level, state);
    case "removeBot":
      return seating.removeBot(intent.seat, state);
    case "start": {
      const { seats, revision } = games[lobby.game];
      if (lobby.seats.length >= seats.min) return { type: "start", revision };
      return refuse(
        "too-few-players",
        `This game needs at least ${seats.min} at the table. Invite someone or add a bot.`,
      );
    }
    case "removePerson":
      return person ? seating.dismiss(person.id, state) : NO_SUCH_PERSON;
    case "makeHost":
      return person ? { type: "arrange", set: { host: person.id } } : NO_SUCH_PERSON;
    case "giveSeatToBot":
      return seating.giveSeatToBot(intent.seat, intent.level, state, attendance);
    case "giveSeatToPerson": {
      const reclaiming = person === sender && lobby.seats[intent.seat]?.member === sender.id;
      if (!reclaiming && sender.id !== lobby.host) return NOT_HOST;
      if (!person) return NO_SUCH_PERSON;
      return seating.giveSeatToPerson(
        intent.seat,
        person,
        state,
        attendance,
        services.settings.STAND_IN_SECONDS,
      );
    }
  }
}

function say(
  said: Pick<Extract<Change, { type: "chat" }>["line"], "text" | "reaction">,
  { id, name }: Member,
  { lobby, seq }: TableState,
): Change {
  const channel = seatOf(lobby.seats, id) === undefined ? "spectators" : "players";
  return { type: "chat", line: { seq: seq + 1, member: id, name, channel, ...said } };
}

function setGame(
  game: TableState["lobby"]["game"],
  options: unknown,
  { lobby }: TableState,
): Change | Refusal {
  const { max } = games[game].seats;
  if (lobby.seats.length > max)
    return refuse("too-many-players", `That game seats at most ${max}. Free a seat first.`);
  const set = chooseGame(game, options, lobby.pack);
  return isRefusal(set) ? set : { type: "arrange", set };
}

function rematch(sender: Member, { state, receipts, services }: Situation): Change | Refusal {
  const { lobby } = state;
  if (!belongs(sender.id, lobby)) return seating.NOT_SEATED;
  if (statusOf(state) !== "finished") return refuse("not-finished", "The match is still being played.");
  return {
    type: "open",
    lobby: {
      ...lobby,
      seats: seating.reseated(lobby.seats),
      seed: services.newSeed(),
      replayId: newReplayId(),
      lastReplayId: lobby.replayId,
    },
    turn: turnOf(state) + 1,
    accepted: receipts.recent(),
  };
}
