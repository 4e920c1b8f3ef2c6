import type { CardId } from "@matchtable/rules/deck";
import { FACE_DOWN, type Secret, type State } from "@matchtable/rules/memory";

/** Every face-down card, after those of a Hint, which keep their places beside its `pairs`. */
export function openSecret({ layout, board, look }: State): Secret {
  const down = board.slots.flatMap((held, slot) => (held === FACE_DOWN ? [slot] : []));
  const slots = [...new Set([...look.slots, ...down])];
  return { slots, cards: slots.map((slot) => layout[slot] as CardId), pairs: look.pairs };
}
