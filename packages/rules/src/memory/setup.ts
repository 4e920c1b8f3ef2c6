import { OPPOSITE_PLACES, PLACE_CARDS } from "../deck.ts";
import type { Seat } from "../game.ts";
import { type Random, shuffled } from "../random.ts";
import { allFaceUp, type Change, showing, withBoard, withPlayer } from "./change.ts";
import { NO_LOOK } from "./turn.ts";
import { FACE_DOWN, type Player, type Size, type State } from "./types.ts";

/** What each player is given on each board. */
export const RESOURCES: Readonly<Record<Size, Pick<Player, "hints" | "peeks">>> = {
  16: { hints: 1, peeks: 0 },
  32: { hints: 2, peeks: 1 },
  64: { hints: 3, peeks: 2 },
};

const CARDS_IN_OPPOSITES = 8;

export function deal(size: Size, seats: number, random: Random): Change {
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
  return { state, events: [{ type: "dealt", size }] };
}

export function getReady(state: State, seat: Seat, now: number): Change {
  const ready = withPlayer(state, seat, { ready: true });
  if (!ready.board.players.every((player) => player.ready)) {
    return { state: ready, events: [{ type: "ready", seat }] };
  }
  const faceUp = withBoard({ ...ready, turn: ready.turn + 1 }, { slots: allFaceUp(ready) });
  return { state: showing(faceUp, "preview", now), events: [{ type: "preview" }] };
}
