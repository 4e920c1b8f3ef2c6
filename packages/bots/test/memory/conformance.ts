import { shuffled } from "@matchtable/rules";
import { CLEARED, flippableSlots, MODES, visibleFaces, whyNot } from "@matchtable/rules/memory";

function offered({ board, seat }, random) {
  const flips = shuffled(flippableSlots(board, seat), random).slice(0, 3);
  return [
    ...flips.map((slot) => ({ type: "flip", slot })),
    ...[
      ...MODES.map((mode) => ({ type: "mode", mode })),
      ...["ready", "accept", "decline", "hint", "peek"].map((type) => ({ type })),
    ].filter((move) => !whyNot(board, seat, move)),
  ];
}

function rearrange(state, viewer, random) {
  const seen = visibleFaces(state.board, viewer === state.board.active ? state.look : undefined);
  const isHidden = (slot) => state.board.slots[slot] !== CLEARED && !seen.has(slot);
  const hidden = shuffled(
    state.layout.filter((_, slot) => isHidden(slot)),
    random,
  );
  const layout = state.layout.map((card, slot) => (isHidden(slot) ? hidden.pop() : card));
  return { ...state, layout, look: { ...state.look, cards: state.look.slots.map((slot) => layout[slot]) } };
}

const spec = {
  tables: [{ seats: 1 }, { seats: 2, options: { size: 32 } }, { seats: 4, options: { size: 64 } }],
  // A face is taken from the board where it shows, so that showing the wrong card would count as making one.
  cards: ({ layout, board, look }) => {
    const faces = visibleFaces(board, look);
    return layout.map((card, slot) => faces.get(slot) ?? card);
  },
  offered,
  rearrange,
};

export const specs = [spec];
