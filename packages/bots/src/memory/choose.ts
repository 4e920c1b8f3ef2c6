import { pick, type Random, type Seat } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import {
  alikeIn,
  BONUS_STAKES,
  type Board,
  bonusAsked,
  check,
  faceOf,
  flippableSlots,
  isMidAttempt,
  MATCH_POINTS,
  type Mode,
  type Move,
  occupiedSlots,
  type Slot,
} from "@matchtable/rules/memory";
import type { Recollection } from "./recollection.ts";

type Known = ReadonlyMap<Slot, CardId>;

interface Partner {
  readonly slot: Slot;
  readonly mode: Mode;
}

/** With this few cards unknown, a blind guess pays better in Location mode than in Colour mode. */
const FEW_UNKNOWN = 20;

function best(partners: readonly Partner[]): Partner | undefined {
  return partners.toSorted((a, b) => MATCH_POINTS[b.mode] - MATCH_POINTS[a.mode])[0];
}

function partnersOf(card: CardId, known: Known): Partner[] {
  return [...known].flatMap(([slot, other]) =>
    other === card ? [] : alikeIn(card, other).map((mode) => ({ slot, mode })),
  );
}

function bonusCard(board: Board, known: Known): Slot | undefined {
  const { place } = bonusAsked(board);
  return [...known].find(
    ([slot, card]) => !board.flipped.includes(slot) && faceOf(card).place === place,
  )?.[0];
}

/** The same play at every level: only the recollection differs. */
export function chooseMove(board: Board, seat: Seat, recollection: Recollection, random: Random): Move {
  if (board.phase === "ready") return { type: "ready" };
  const known = recollection.cards;
  const unknown = occupiedSlots(board).filter((slot) => !known.has(slot) && !board.flipped.includes(slot));
  const guess = (): Slot => pick(unknown.length > 0 ? unknown : flippableSlots(board, seat), random);

  if (board.phase === "offer") {
    const { gain, risk } = BONUS_STAKES[bonusAsked(board).nth];
    const worthIt = bonusCard(board, known) !== undefined || gain > risk * (unknown.length - 1);
    return { type: worthIt ? "accept" : "decline" };
  }
  if (board.phase === "bonus") return { type: "flip", slot: bonusCard(board, known) ?? guess() };

  if (isMidAttempt(board)) {
    const partner = best(partnersOf(board.slots[board.flipped[0] as Slot] as CardId, known));
    if (partner) return { type: "flip", ...partner };
    return { type: "flip", slot: guess(), mode: unknown.length <= FEW_UNKNOWN ? "location" : "colour" };
  }

  const pair = best([...known.values()].flatMap((card) => partnersOf(card, known)));
  // Exploring the last few cards would push the pair out of a short memory, over and over.
  if (pair && (pair.mode === "location" || unknown.length <= 2)) return { type: "flip", slot: pair.slot };
  if (known.size <= recollection.span.capacity / 2 && unknown.length > known.size) {
    const look = (["peek", "hint"] as const).find((type) => !check({ board, seat }, { type }));
    if (look) return { type: look };
  }
  // A new card teaches something, and may still pair with a remembered one.
  return { type: "flip", slot: guess() };
}
