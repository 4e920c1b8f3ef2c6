import { refusal } from "@matchtable/protocol";
import { type PartyIntent, tableSizes } from "@matchtable/protocol/party";
import { type GameId, isRefusal, type Refusal, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { newCode, newSeed } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { builtInPack, chooseGame, withOptions } from "../table/lobby/game-choice.ts";
import { tooLong } from "../table/lobby/names.ts";
import type { PartyChange, Person } from "./entry.ts";
import { noRoom, remove, rename } from "./people.ts";
import { formatFor, merged } from "./plan.ts";
import { seatByStanding, seatMixed } from "./seating.ts";
import { standingsOf } from "./standings.ts";
import { type PartyState, personWith, present, roundInPlay, statusOf } from "./state.ts";

const IN_A_ROUND = new Set<PartyIntent["type"]>(["pause", "resume", "endRound", "limitRound"]);
const BETWEEN_ROUNDS = new Set<PartyIntent["type"]>(["startRound", "setGame", "setOptions", "setPack"]);

export interface Deciding {
  readonly state: PartyState;
  readonly settings: Settings;
  /** Party time. */
  readonly now: number;
}

/** Turns an intent into a change for the party's log. */
export function decide(
  intent: PartyIntent,
  sender: Person,
  { state, settings, now }: Deciding,
): PartyChange | Refusal {
  const { plan, people } = state;
  const isOrganiser = sender === people[0];
  if (intent.type === "leave")
    return isOrganiser
      ? refusal("organiser-stays")
      : { type: "person", person: { ...sender, attendance: "out" } };
  if (!isOrganiser) return refusal("not-organiser");
  const round = roundInPlay(state);
  if (IN_A_ROUND.has(intent.type) && !round) return refusal("no-round");
  if (BETWEEN_ROUNDS.has(intent.type) && round) return refusal("round-in-play.party");
  switch (intent.type) {
    case "startRound":
      return seat(state);
    case "pause":
      return round?.paused ? refusal("paused") : { type: "pause", paused: true };
    case "resume":
      return round?.paused ? { type: "pause", paused: false } : refusal("not-paused");
    case "endRound":
      return { type: "end" };
    case "finish":
      return state.stopped ? refusal("party-finished") : { type: "finish" };
    case "limitRound":
      return { type: "limit", endsAt: intent.seconds > 0 ? now + intent.seconds * 1000 : undefined };
    case "announce":
      return (
        tooLong("chat", intent.text ?? "", settings.MAX_CHAT_LENGTH) ?? {
          type: "announce",
          text: intent.text,
        }
      );
    case "removePerson":
    case "rename": {
      const person = personWith(state, intent.person);
      if (!person || person.attendance === "removed") return refusal("no-such-person.in-party");
      if (intent.type === "rename")
        return tooLong("name", intent.name, settings.MAX_NAME_LENGTH) ?? rename(person, intent.name, state);
      return person === sender ? refusal("organiser-stays") : remove(person, state);
    }
    case "approveNames":
      return { type: "approve", people: intent.people };
    case "play": {
      const full = intent.playing && sender.attendance !== "in" ? noRoom(state, settings) : undefined;
      return full ?? { type: "person", person: { ...sender, attendance: intent.playing ? "in" : "out" } };
    }
    case "setGame":
      return setGame(intent.game, intent.options, state);
    case "setOptions":
      return setGame(plan.game, withOptions(plan.options, intent.options), state);
    case "setPack": {
      const pack = builtInPack(intent.pack);
      return pack ? { type: "plan", set: { pack } } : refusal("no-such-pack");
    }
    case "setFormat": {
      const format = formatFor(plan.game, plan.format, intent.format);
      if (isRefusal(format)) return format;
      return {
        type: "plan",
        set: { format: { ...format, rounds: Math.max(format.rounds, state.rounds.length) } },
      };
    }
    case "setSettings":
      return { type: "plan", set: { settings: merged(plan.settings, intent.settings) } };
  }
}

function setGame(game: GameId, options: unknown, state: PartyState): PartyChange | Refusal {
  const { plan } = state;
  const choice = chooseGame(game, options, plan.pack);
  if (isRefusal(choice)) return choice;
  const format = formatFor(game, plan.format, {});
  if (isRefusal(format)) return format;
  return { type: "plan", set: format.tableSize === plan.format.tableSize ? choice : { ...choice, format } };
}

function seat(state: PartyState): PartyChange | Refusal {
  if (statusOf(state) === "finished") return refusal("party-finished");
  const { plan, rounds } = state;
  const people = present(state).map(({ id }) => id);
  if (people.length === 0) return refusal("party-empty");
  const { seats } = games[plan.game];
  const sizes = tableSizes(people.length, plan.format.tableSize, seats);
  const random = seededRandom(newSeed());
  const points = new Map(standingsOf(state.people, rounds).map((standing) => [standing.id, standing.points]));
  const earlier = rounds.flatMap(({ tables }) => tables.map((table) => table.people));
  const seated =
    plan.format.seating === "standing"
      ? seatByStanding(people, sizes, points, random)
      : seatMixed(people, sizes, earlier, random);
  const sameDeals = plan.format.sameDeals && sizes.length > 1;
  const smallest = Math.max(2, seats.min, sameDeals ? (sizes[0] as number) : 0);
  const tables = seated.map((table) => ({
    code: newCode(),
    people: Array.from({ length: Math.max(smallest, table.length) }, (_, index) => table[index] ?? null),
  }));
  return { type: "seat", tables, sameDeals };
}
