import { OPPOSITE_PLACES, PLACE_CARDS } from "../deck.ts";
import type { Env, Seat, Step, Terms } from "../game.ts";
import { shuffled } from "../random.ts";
import { announce, type Draft, transition } from "../transition.ts";
import { allFaceUp } from "./layout.ts";
import { changePlayer, NO_LOOK, startShowing } from "./turn.ts";
import { FACE_DOWN, type MemoryTypes, type Options, type Player, type Size, type State } from "./types.ts";

/** What each player is given on each board. */
export const RESOURCES: Readonly<Record<Size, Pick<Player, "hints" | "peeks">>> = {
  16: { hints: 1, peeks: 0 },
  32: { hints: 2, peeks: 1 },
  64: { hints: 3, peeks: 2 },
};

const CARDS_IN_OPPOSITES = 8;

export function setup({ options: { size }, seats }: Terms<Options>, env: Env): Step<MemoryTypes> {
  const { random } = env;
  const places = shuffled(OPPOSITE_PLACES, random)
    .slice(0, size / CARDS_IN_OPPOSITES)
    .flat();
  const cards = PLACE_CARDS.filter((card) => places.includes(card.place)).map((card) => card.id);
  const player: Player = {
    ready: false,
    mode: "colour",
    score: 0,
    attempts: 0,
    matches: 0,
    ...RESOURCES[size],
  };
  const state: State = {
    layout: shuffled(cards, random),
    turn: 0,
    look: NO_LOOK,
    board: {
      phase: "ready",
      slots: cards.map(() => FACE_DOWN),
      flipped: [],
      active: random.below(seats),
      players: Array.from({ length: seats }, () => player),
      clock: { counted: 0 },
    },
  };
  return transition<MemoryTypes>(state, env, (draft) => announce(draft, { type: "dealt", size }));
}

export function getReady(draft: Draft<MemoryTypes>, seat: Seat): void {
  const { state } = draft;
  changePlayer(draft, seat, { ready: true });
  if (state.board.players.every((player) => player.ready)) {
    state.turn++;
    state.board.slots = allFaceUp(state);
    startShowing(draft, "preview");
    announce(draft, { type: "preview" });
  } else announce(draft, { type: "ready", seat });
}
