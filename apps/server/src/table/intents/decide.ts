import { parse, refusal, seatOf, type TableIntent, tableIntentSchema } from "@matchtable/protocol";
import { commitmentTo, isRefusal, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { newReplayId } from "../../secrets.ts";
import { belongs } from "../lobby/admission.ts";
import { builtInPack, chooseGame } from "../lobby/game-choice.ts";
import { tooLong } from "../lobby/names.ts";
import * as seating from "../lobby/seating.ts";
import type { Change, Member } from "../log/entry.ts";
import { statusOf, type TableState, turnOf } from "../log/state.ts";
import type { TableContext } from "./live-table.ts";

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
export function decide(type: string, sent: unknown, sender: Member, context: TableContext): Change | Refusal {
  const { lobby, play } = context.state;
  if (!Object.hasOwn(NEEDS, type)) {
    const move = parse((play?.match.game ?? games[lobby.game]).move, sent, "bad-intent");
    if (isRefusal(move)) return move;
    const seat = seatOf(lobby.seats, sender.id);
    return seat === undefined ? refusal("not-seated") : { type: "move", seat, move };
  }
  const intent = parse(tableIntentSchema, sent, "bad-intent");
  if (isRefusal(intent)) return intent;
  const needs = NEEDS[intent.type];
  if (needs.includes("host") && sender.id !== lobby.host) return refusal("not-host");
  if (needs.includes("lobby") && play) return refusal("not-in-lobby");
  if (needs.includes("match") && !play) return refusal("not-started");
  return arrange(intent, sender, context);
}

function arrange(intent: TableIntent, sender: Member, context: TableContext): Change | Refusal {
  const { state, presence, services } = context;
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
    case "setOptions": {
      const merged = Object.entries({ ...lobby.options, ...intent.options }).filter(
        ([, value]) => value !== null,
      );
      return setGame(lobby.game, Object.fromEntries(merged), state);
    }
    case "setPack": {
      const pack = builtInPack(intent.pack);
      return pack ? { type: "arrange", set: { pack } } : refusal("no-such-pack");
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
      return refusal("too-few-players", { min: seats.min });
    }
    case "removePerson":
      return person ? seating.dismiss(person.id, state) : refusal("no-such-person");
    case "makeHost":
      return person ? { type: "arrange", set: { host: person.id } } : refusal("no-such-person");
    case "giveSeatToBot":
      return seating.giveSeatToBot(intent.seat, intent.level, state, presence);
    case "giveSeatToPerson": {
      const reclaiming = person === sender && lobby.seats[intent.seat]?.member === sender.id;
      if (!reclaiming && sender.id !== lobby.host) return refusal("not-host");
      if (!person) return refusal("no-such-person");
      return seating.giveSeatToPerson(
        intent.seat,
        person,
        state,
        presence,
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
  if (lobby.seats.length > max) return refusal("too-many-players", { max });
  const set = chooseGame(game, options, lobby.pack);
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
      seats: seating.reseated(lobby.seats),
      seed: services.newSeed(),
      replayId: newReplayId(),
      lastReplayId: lobby.replayId,
    },
    turn: turnOf(state) + 1,
    accepted: intentIds.recent(),
  };
}
