import type { SeatView } from "@matchtable/rules";
import {
  allows,
  countCards,
  handOf,
  type MatchMastery,
  type Move,
  opposite,
  SIDES,
} from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import shuffle from "~icons/lucide/shuffle";
import { Button } from "../../kit/index.ts";
import { mastery } from "../../messages/match-mastery.ts";
import { type Picks, playOf } from "./picks.ts";

const { actions, prompts } = mastery;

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
  const legal = play && allows(view, play) ? play : undefined;
  const duplicate = play?.type === "lay" ? ({ ...play, type: "duplicateShuffle" } as const) : undefined;
  const mayShuffle = duplicate && allows(view, duplicate);
  return (
    <div class="mm-actions" aria-busy={pending}>
      <p class="mm-prompt mm-prompt-mine">{promptFor(view, picks, legal)}</p>
      {mayShuffle && (
        <Button class="mm-shuffle" icon={shuffle} aria-disabled={pending} onClick={() => send(duplicate)}>
          {actions.duplicateShuffle}
        </Button>
      )}
      {legal && (
        <Button kind="primary" aria-disabled={pending} onClick={() => send(legal)}>
          {actions[legal.type]}
        </Button>
      )}
      {!legal && allows(view, { type: "endTurn" }) && (
        // The second half of a double tap on Match must not end the turn.
        <Button aria-disabled={pending} onClick={(event) => event.detail < 2 && send({ type: "endTurn" })}>
          {actions.endTurn}
        </Button>
      )}
    </div>
  );
}

function promptFor({ board, secret }: PlayerView, picks: Picks, legal: Move | undefined): string {
  if (picks.name && picks.meaning) return legal ? prompts.sure : prompts.claimsClosed;
  const side = SIDES.find((one) => picks[one]);
  if (side) {
    const wanted = opposite(side);
    if (picks[side]?.area === "middle") return prompts.fromMiddle(wanted);
    if (board.middle[wanted].length === 0) return prompts.noPartners(wanted);
    return legal ? prompts.partner(wanted) : prompts.partnerOnly(wanted);
  }
  if (board.matches > 0) return prompts.again(board.matches);
  if (countCards(handOf(secret)) === 0) return board.claiming ? prompts.claimOnly : prompts.claimsClosed;
  return countCards(board.middle) === 0 ? prompts.start : prompts.pick;
}
