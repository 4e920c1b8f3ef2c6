import { t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import {
  askablePlaces,
  availableLays,
  type PlayerView,
  playerAt,
  whyNot,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { Tip, tipIsDue } from "../../../kit/index.ts";
import { layPhrase } from "../phrases.ts";
import { canPlayWonder } from "./phase-strip.tsx";

interface DueTip {
  readonly id: string;
  readonly text: string;
  readonly cards?: readonly CardId[];
}

const FEW_CARDS = 3;

/** The first tip not yet seen about something that has become possible. */
export function dueTip(view: PlayerView): DueTip | undefined {
  const { board, seat, secret } = view;
  if (board.summary) return undefined;
  const lays = availableLays(view);
  const meld = lays.find(({ onto }) => onto === undefined);
  const waiting = board.active !== seat;
  const discarding = !whyNot(view, "discard");
  const tip = (id: string, words: string, cards?: readonly CardId[]): DueTip => ({
    id: `match-collect.${id}`,
    text: words,
    cards,
  });
  return [
    !whyNot(view, "draw") &&
      tip(
        "draw",
        t`Collect cards that match, and lay them down for points. Every turn starts with one card.`,
      ),
    askablePlaces(view).length > 0 &&
      tip("ask", t`You hold two cards from one place. Ask for it, and everyone must hand theirs over.`),
    meld &&
      tip(
        "meld",
        t`You hold a meld: ${{ meld: layPhrase(meld) }}. Select the bright cards, then Meld.`,
        meld.cards,
      ),
    lays.some(({ onto }) => onto !== undefined) &&
      tip("grow", t`A meld of yours can grow. Tap the one that shows a gain.`),
    canPlayWonder(view) &&
      tip("wonder", t`Wonders have powers. Tap one to read it. You may play one a turn, after melding.`),
    discarding && tip("discard", t`End your turn: tap a card that you can spare, then Discard.`),
    !whyNot(view, "takeBack") &&
      tip("take-back", t`Changed your mind? Take back works until you discard or play a Wonder.`),
    discarding &&
      secret.hand.length <= FEW_CARDS &&
      tip("go-out", t`Cards left in hand cost points. Discard your last one to end the round with a bonus.`),
    waiting &&
      playerAt(board, seat).melds.length === 0 &&
      tip("match", t`Cards match by corner symbol, border colour or place. Tap two to see what they need.`),
    waiting &&
      board.pile.length > board.players.length &&
      tip("arrange", t`Drag cards to arrange them, or sort them. The wand suggests melds.`),
  ].find((each): each is DueTip => typeof each === "object" && tipIsDue(each.id));
}

export function TurnTip({ tip }: { readonly tip: DueTip }): VNode {
  return (
    <Tip key={tip.id} id={tip.id} class="mc-note mc-tip">
      {tip.text}
    </Tip>
  );
}
