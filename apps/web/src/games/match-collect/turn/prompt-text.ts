import { msg, t } from "@lingui/core/macro";
import { parseCard } from "@matchtable/rules/deck";
import {
  askablePlaces,
  availableLays,
  check,
  lacking,
  laysOf,
  meldMove,
  owedCard,
  type PlayerView,
  POINTS,
  playerAt,
  whyNot,
} from "@matchtable/rules/match-collect";
import { refusalText } from "../../../i18n/index.ts";
import { cardPhrase, wonderName } from "../../../stage/cards/index.ts";
import { lackPhrase, layPhrase } from "../phrases.ts";
import { canPlayWonder } from "./phase-strip.tsx";
import { meldingClosed, type Turn } from "./turn.ts";

const ABILITIES = {
  legendary: msg`Stands in for one card of a Symbol, Colour or Rainbow Set.`,
  messenger: msg`Name any place and take its cards from everyone.`,
  guide: msg`See the deck's top four cards and keep two.`,
  gate: msg`Skip your discard and take another turn.`,
  shelter: msg`Protect your hand, or take any card from the pile.`,
  offering: msg`Swap cards with the pile, or trade them for fresh ones.`,
};

export function instruction(view: PlayerView): string {
  const { board, seat, secret } = view;
  const owed = owedCard(board);
  if (board.active !== seat || board.summary) return t`Tap cards to see what they would make.`;
  if (board.phase === "draw") return t`Your turn. Start by drawing a card.`;
  if (owed) return t`Quick rounds: first meld ${{ card: cardPhrase(owed) }}.`;
  if (secret.hand.length === 1)
    return t`Discard your last card to go out for +${{ bonus: POINTS.goingOut }}.`;
  if (askablePlaces(view).length > 0) return t`Ask for a place, or select cards to meld or discard.`;
  if (availableLays(view).length > 0) return t`You can meld. Select the cards, or one to discard.`;
  return canPlayWonder(view)
    ? t`Select a Wonder to play, or a card to discard.`
    : t`Select a card to discard.`;
}

/** A headline and a detail: what the selection makes, what it lacks, or what the Wonder does. */
export function preview(turn: Pick<Turn, "view" | "selected" | "yours">): readonly (string | undefined)[] {
  const { view, selected, yours } = turn;
  const [lay] = laysOf(selected, playerAt(view.board, view.seat).melds);
  const lacks = lacking(selected).map(lackPhrase);
  const [only] = selected.length === 1 ? selected.map(parseCard) : [];
  const name = only && (only.wonder ? wonderName(only.wonder) : cardPhrase(only.id));
  if (meldingClosed(turn))
    return only
      ? [name, t`Discard it to end your turn.`]
      : [undefined, t`You cannot meld after a Wonder. Select one card to discard.`];
  if (lay) {
    const refusal = yours ? check(view, meldMove(lay)) : undefined;
    return [
      layPhrase(lay),
      refusal ? refusalText(refusal.error) : lay.onto === undefined ? lacks[0] : undefined,
    ];
  }
  if (!only) return lacks.length > 0 ? lacks : [undefined, t`These cards make no meld together.`];
  if (only.wonder) return [name, t(ABILITIES[only.wonder])];
  const discarding = yours && !whyNot(view, "discard");
  if (view.secret.hand.length === 1) return [name, discarding ? instruction(view) : undefined];
  return [
    name,
    discarding ? t`Discard it, or select more cards that match it.` : t`Select more cards that match it.`,
  ];
}
