import type { CardId } from "@matchtable/rules/deck";
import {
  askablePlaces,
  check,
  drawable,
  laysIn,
  laysOf,
  type Move,
  meldMove,
  type PlayerView,
  placesHeld,
  playerAt,
  without,
} from "@matchtable/rules/match-collect";
import { useState } from "preact/hooks";
import { refusalText } from "../../../i18n/index.ts";
import { toast } from "../../../kit/index.ts";
import type { MatchProps } from "../match-props.ts";

export type TurnDialog =
  | { readonly kind: "ask" }
  | { readonly kind: "wonder"; readonly card: CardId }
  | { readonly kind: "lose-ask"; readonly move: Move };

/** What the player has picked up or opened, and the ways to act on it. */
export interface Turn {
  readonly view: PlayerView;
  /** False in a replay and during a pause. */
  readonly seated: boolean;
  readonly yours: boolean;
  readonly selected: readonly CardId[];
  readonly dialog?: TurnDialog;
  select(cards: readonly CardId[]): void;
  toggle(card: CardId): void;
  open(dialog?: TurnDialog): void;
  /** Plays a move, unless it must be refused or would cost the free ask. */
  attempt(move: Move): void;
  send(move: Move): void;
}

/** Whether this move leaves the player unable to count on asking later in the round. */
export function endsAsk({ board, secret }: PlayerView, move: Move): boolean {
  const spent = move.type === "meld" ? move.cards : "card" in move ? [move.card] : [];
  return drawable(board) === 0 || placesHeld(without(secret.hand, spent)).length === 0;
}

/** A meld always warns, since it may be followed by going out. A Wonder warns in its own dialog. */
function costsAsk(view: PlayerView, move: Move): boolean {
  if (askablePlaces(view).length === 0) return false;
  return move.type === "meld" || (move.type === "discard" && endsAsk(view, move));
}

export function useTurn({ play, pending }: MatchProps, view: PlayerView, onDiscarded: () => void): Turn {
  const { board, seat, secret } = view;
  const [picked, select] = useState<readonly CardId[]>([]);
  const [dialog, open] = useState<TurnDialog>();
  const [round, setRound] = useState(board.round);
  const yours = play !== undefined && board.active === seat && !board.summary;
  const selected = picked.filter((id) => secret.hand.includes(id));
  if (round !== board.round || selected.length < picked.length) {
    setRound(board.round);
    select(round === board.round ? selected : []);
  }
  // The turn clock, or another tab, can play on under an open dialog.
  const outdated =
    !yours || board.phase === "draw" || (dialog?.kind === "wonder" && !secret.hand.includes(dialog.card));
  if (dialog && outdated) open(undefined);

  const send = async (move: Move): Promise<void> => {
    if (!play || pending) return;
    // One card left selected would put Discard under the second tap of a double tap on Draw.
    if (move.type === "draw" && selected.length === 1) select([]);
    if (!(await play(move)).ok) return;
    open(undefined);
    if (move.type !== "draw") select([]);
    if (move.type === "discard") onDiscarded();
  };
  return {
    view,
    seated: play !== undefined,
    yours,
    selected,
    dialog: outdated ? undefined : dialog,
    select,
    toggle: (card) => select((cards) => toggled(cards, card)),
    open,
    send,
    attempt(move) {
      const refusal = check(view, move);
      if (refusal) toast(refusalText(refusal.error), "problem");
      else if (costsAsk(view, move)) open({ kind: "lose-ask", move });
      else void send(move);
    },
  };
}

/** The player has played a Wonder, so only the discard is left of this turn. */
export function meldingClosed({ yours, view }: Pick<Turn, "yours" | "view">): boolean {
  return yours && view.board.phase === "discard";
}

/** Adds or removes a card. Past `most`, the earliest choice gives way. */
export function toggled(cards: readonly CardId[], card: CardId, most = Number.POSITIVE_INFINITY): CardId[] {
  return cards.includes(card) ? without(cards, [card]) : [...cards, card].slice(-most);
}

/** How one of the player's melds can grow: by the selection (`chosen`), or else by cards in hand. */
export interface Growth {
  readonly gain: number;
  readonly chosen: boolean;
  act(): void;
}

export function growthOf(turn: Turn): (Growth | undefined)[] {
  const { view, selected } = turn;
  const { melds } = playerAt(view.board, view.seat);
  const chosen = selected.length > 0;
  const lays = chosen ? laysOf(selected, melds) : laysIn(view.secret.hand, melds);
  const offered = turn.seated && !meldingClosed(turn);
  return melds.map((_, index) => {
    const lay = offered ? lays.find(({ onto }) => onto === index) : undefined;
    return (
      lay && {
        gain: lay.gain,
        chosen,
        act: () => (chosen ? turn.attempt(meldMove(lay)) : turn.select(lay.cards)),
      }
    );
  });
}
