import { msg, select, t } from "@lingui/core/macro";
import type { SeatView } from "@matchtable/rules";
import {
  check,
  countCards,
  handOf,
  MATCHES_A_TURN,
  type MatchMastery,
  type Move,
  opposite,
  SIDES,
} from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import shuffle from "~icons/lucide/shuffle";
import { Button } from "../../kit/index.ts";
import { type Picks, playOf } from "./picks.ts";

const PLAYS = {
  lay: msg`Lay card`,
  match: msg({ message: "Match", context: "button: pair two cards" }),
  claim: msg`Claim pair`,
};

type PlayerView = SeatView<MatchMastery>;

interface ActionsProps {
  readonly view: PlayerView;
  readonly picks: Picks;
  readonly pending: boolean;
  send(move: Move): void;
}

/** The bar under the hand, on the player's own turn. */
export function Actions({ view, picks, pending, send }: ActionsProps): VNode {
  const play = playOf(picks);
  const legal = play && !check(view, play) ? play : undefined;
  const duplicate = play?.type === "lay" ? ({ ...play, type: "duplicateShuffle" } as const) : undefined;
  const mayShuffle = duplicate && !check(view, duplicate);
  return (
    <div class="mm-actions" aria-busy={pending}>
      <p class="mm-prompt mm-prompt-mine">{promptFor(view, picks, legal)}</p>
      {mayShuffle && (
        <Button class="mm-shuffle" icon={shuffle} aria-disabled={pending} onClick={() => send(duplicate)}>
          {t`Duplicate shuffle`}
        </Button>
      )}
      {legal && (
        <Button kind="primary" aria-disabled={pending} onClick={() => send(legal)}>
          {t(PLAYS[legal.type])}
        </Button>
      )}
      {!legal && !check(view, { type: "endTurn" }) && (
        <Button aria-disabled={pending} onClick={() => send({ type: "endTurn" })}>
          {t`End turn`}
        </Button>
      )}
    </div>
  );
}

function promptFor({ board, secret }: PlayerView, picks: Picks, legal: Move | undefined): string {
  if (picks.name && picks.meaning) return legal ? t`Do they belong together?` : t`No more claims this turn.`;
  const side = SIDES.find((one) => picks[one]);
  if (side) {
    const wanted = opposite(side);
    if (picks[side]?.area === "middle")
      return t`Now pick its ${select({ side: wanted }, { name: "name", other: "meaning" })}.`;
    if (board.middle[wanted].length === 0)
      return t`The middle has no ${select({ side: wanted }, { name: "names", other: "meanings" })} to match.`;
    return legal
      ? t`Pick its ${select({ side: wanted }, { name: "name", other: "meaning" })} in the middle, or lay it.`
      : t`Pick its ${select({ side: wanted }, { name: "name", other: "meaning" })} in the middle.`;
  }
  if (board.matches > 0)
    return t`${{ made: board.matches }} of ${{ most: MATCHES_A_TURN }} matches. Another?`;
  if (countCards(handOf(secret)) === 0)
    return board.claiming ? t`Claim a pair, or end your turn.` : t`No more claims this turn.`;
  return countCards(board.middle) === 0
    ? t`Your turn. Pick a card to lay.`
    : t`Your turn. Pick a card from your hand.`;
}
