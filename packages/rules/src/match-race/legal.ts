import type { SeatView } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import type { Move } from "./moves.ts";
import { refusal } from "./refusals.ts";
import type { MatchRace } from "./types.ts";

/** A wrong pair is legal: a refusal would be a free look at the answer. */
export function check({ board, seat, secret }: SeatView<MatchRace>, move: Move): Refusal | undefined {
  const lane = board.lanes[seat];
  if (board.phase === "over") return refusal("match-over");
  if (move.type === "ready") return lane?.ready ? refusal("already-ready") : undefined;
  if (board.phase !== "race") return refusal("not-started.countdown");
  if (lane?.doneAt !== undefined) return refusal("all-cleared");
  if (secret.heldUntil !== undefined) return refusal("held");
  if (secret.names.includes(move.name) && secret.meanings.includes(move.meaning)) return undefined;
  return refusal("not-in-front");
}
