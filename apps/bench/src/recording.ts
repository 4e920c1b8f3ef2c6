import { playOut, strategies } from "@matchtable/bots";
import { type Match, matchKey, type Seat, seededRandom, startMatch, type Terms } from "@matchtable/rules";
import { type MatchCollect, type Move, matchCollect, type Options } from "@matchtable/rules/match-collect";

export const SEATS: readonly Seat[] = [0, 1, 2, 3];

/** Every server's part of every shuffle. The first seat's bits pick the match. */
export const SEED = "5eed".repeat(16);

const TERMS: Terms<Options> = { options: matchCollect.options.parse({}), seats: SEATS.length, people: SEATS };

export interface Recording {
  readonly bits: string;
  readonly moves: readonly { readonly seat: Seat; readonly move: Move; readonly turn: number }[];
}

function keyOf(bits: string): Uint8Array {
  return matchKey(
    SEED,
    SEATS.map((seat) => (seat === 0 ? bits : null)),
  );
}

export function deal(bits: string): Match<MatchCollect> {
  return startMatch(matchCollect, TERMS, keyOf(bits), 0);
}

/** One whole match among four normal bots. The same number gives the same match. */
export function record(number: number): Recording {
  const bits = number.toString(16).padStart(64, "0");
  const bots = SEATS.map((seat) =>
    strategies["match-collect"].create({ level: "normal", seat, random: seededRandom(`${number}/${seat}`) }),
  );
  return recordWith(bits, bots, Number.POSITIVE_INFINITY);
}

/** Players who only draw and discard, and so never win. */
export function recordIdling(length: number): Recording {
  const idler = { choose: matchCollect.fallback };
  return recordWith(
    "f".repeat(64),
    SEATS.map(() => idler),
    length,
  );
}

function recordWith(bits: string, bots: readonly object[], most: number): Recording {
  const moves: Recording["moves"][number][] = [];
  let turn = 0;
  for (const { action, match } of playOut<MatchCollect>(matchCollect, TERMS, keyOf(bits), bots as never)) {
    if (action && "move" in action && moves.push({ seat: action.seat, move: action.move, turn }) === most)
      break;
    turn = matchCollect.status(match.state).turn;
  }
  return { bits, moves };
}
