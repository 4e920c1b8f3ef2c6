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
import { tips as text } from "../../../messages/match-collect.ts";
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
    !whyNot(view, "draw") && tip("draw", text.draw),
    askablePlaces(view).length > 0 && tip("ask", text.ask),
    meld && tip("meld", text.meld(layPhrase(meld)), meld.cards),
    lays.some(({ onto }) => onto !== undefined) && tip("grow", text.grow),
    canPlayWonder(view) && tip("wonder", text.wonder),
    discarding && tip("discard", text.discard),
    !whyNot(view, "takeBack") && tip("take-back", text.takeBack),
    discarding && secret.hand.length <= FEW_CARDS && tip("go-out", text.goOut),
    waiting && playerAt(board, seat).melds.length === 0 && tip("match", text.match),
    waiting && board.pile.length > board.players.length && tip("arrange", text.arrange),
  ].find((each): each is DueTip => typeof each === "object" && tipIsDue(each.id));
}

export function TurnTip({ tip }: { readonly tip: DueTip }): VNode {
  return (
    <Tip key={tip.id} id={tip.id} class="mc-note mc-tip">
      {tip.text}
    </Tip>
  );
}
