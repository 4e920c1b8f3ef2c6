import { advance, isRefusal, startMatch } from "@matchtable/rules";
import { CLEARED, type Mode, type Move, memory, occupiedSlots, type Size } from "@matchtable/rules/memory";

/** A match on a fake clock. Cards are flipped by name. */
export function dealt(size: Size = 16, seats = 1, seed = 0) {
  let now = 0;
  let match = startMatch(
    memory,
    { options: { size }, seats, people: [] },
    new Uint8Array(32).fill(seed),
    now,
  );
  const heard = match.events.map((told) => told.everyone);
  const take = (action) => {
    const next = advance(match, { at: now, ...action });
    if (isRefusal(next)) return next.error.code;
    match = next;
    heard.push(...next.events.map((told) => told.everyone));
    return undefined;
  };
  const game = {
    heard,
    now: () => now,
    state: () => match.state,
    board: () => memory.board(match.state),
    status: () => memory.status(match.state),
    player: (seat = 0) => game.board().players[seat],
    secret: (seat = 0) => memory.secret(match.state, seat),
    events: () => match.events.map((told) => told.everyone),
    slotOf: (card: string) => match.state.layout.indexOf(card),
    left: () => occupiedSlots(game.board()).map((slot) => match.state.layout[slot]),
    /** The code that a move is refused with, if it is. */
    attempt: (move: Move, seat = game.board().active) => take({ seat, move }),
    play(move: Move, seat = game.board().active) {
      const code = game.attempt(move, seat);
      if (code) throw new Error(`${JSON.stringify(move)} was refused: ${code}`);
      return game;
    },
    mode: (mode: Mode) => game.play({ type: "mode", mode }),
    flip(...cards: string[]) {
      for (const card of cards) game.play({ type: "flip", slot: game.slotOf(card) });
      return game;
    },
    /** Lets time pass, and fires the timer if it falls due. */
    wait(ms: number) {
      now += ms;
      take({ timer: true });
      return game;
    },
    begin() {
      for (let seat = 0; seat < seats; seat++) game.play({ type: "ready" }, seat);
      return game.wait(4000);
    },
    /** Clears every other card, and gives seat 0 the turn. */
    keep(cards: string[]) {
      const { layout, board } = match.state;
      const slots = board.slots.map((held, slot) => (cards.includes(layout[slot]) ? held : CLEARED));
      match = { ...match, state: { ...match.state, board: { ...board, slots, active: 0 } } };
      return game;
    },
  };
  return game;
}

/** The full board after its preview, with seat 0 to play. */
export function fullBoard(seats = 1, seed = 0) {
  const game = dealt(64, seats, seed).begin();
  return game.keep(game.left());
}

export function position(cards: string, seats = 1, seed = 0) {
  return fullBoard(seats, seed).keep(cards.split(" "));
}
