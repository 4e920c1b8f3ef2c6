import { msg, t } from "@lingui/core/macro";
import { parseCard } from "@matchtable/rules/deck";
import {
  askablePlaces,
  availableLays,
  check,
  lacking,
  laysIn,
  laysOf,
  meldMove,
  owedCard,
  type PlayerView,
  POINTS,
  playerAt,
  whyNot,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { refusalText } from "../../../i18n/index.ts";
import { Button } from "../../../kit/index.ts";
import { CardRow, cardPhrase, wonderName } from "../../../stage/cards/index.ts";
import { suggesting } from "../hand/hand-tools.tsx";
import { lackPhrase, layPhrase } from "../phrases.ts";
import { canPlayWonder } from "./phase-strip.tsx";
import type { Turn } from "./turn.ts";
import "./prompt.css";

const ABILITIES = {
  legendary: msg`Stands in for one card of a Symbol, Colour or Rainbow Set.`,
  messenger: msg`Name any place and take its cards from everyone.`,
  guide: msg`See the deck's top four cards and keep two.`,
  gate: msg`Skip your discard and take another turn.`,
  shelter: msg`Protect your hand, or take any card from the pile.`,
  offering: msg`Swap cards with the pile, or trade them for fresh ones.`,
};

const MOST_SUGGESTIONS = 3;

function instruction(view: PlayerView): string {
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
function preview({ view, selected, yours }: Turn): readonly (string | undefined)[] {
  const [lay] = laysOf(selected, playerAt(view.board, view.seat).melds);
  const lacks = lacking(selected).map(lackPhrase);
  if (lay) {
    const refusal = yours ? check(view, meldMove(lay)) : undefined;
    return [
      layPhrase(lay),
      refusal ? refusalText(refusal.error) : lay.onto === undefined ? lacks[0] : undefined,
    ];
  }
  const [only] = selected.length === 1 ? selected.map(parseCard) : [];
  if (only?.wonder) return [wonderName(only.wonder), t(ABILITIES[only.wonder])];
  if (only)
    return [
      cardPhrase(only.id),
      yours && !whyNot(view, "discard")
        ? t`Discard it, or select more cards that match it.`
        : t`Select more cards that match it.`,
    ];
  return lacks.length > 0 ? lacks : [undefined, t`These cards make no meld together.`];
}

export function Prompt({ turn }: { readonly turn: Turn }): VNode {
  const { view, selected } = turn;
  const { board, seat, secret } = view;
  const owed = board.active === seat ? owedCard(board) : undefined;
  const offered = suggesting.value && selected.length === 0 && !(turn.yours && board.phase === "discard");
  // A player chooses from these in a dialog, which a replay does not open.
  if (!turn.seated && secret.shown.length > 0)
    return (
      <div class="mc-prompt mc-guided">
        {t({ message: "The Guide shows", comment: "Cards are drawn after it" })}{" "}
        <CardRow cards={secret.shown} shape="mini" />
      </div>
    );
  const lays = offered ? laysIn(secret.hand, playerAt(board, seat).melds, owed) : [];
  const [headline, detail] = selected.length > 0 ? preview(turn) : [];
  return (
    <div class="mc-prompt">
      {selected.length === 0 && lays.length === 0 && turn.seated && <p>{instruction(view)}</p>}
      <p role="status" class="mc-preview">
        {headline && <b>{headline}</b>} {detail && <span>{detail}</span>}
      </p>
      {lays.slice(0, MOST_SUGGESTIONS).map((lay) => (
        <Button
          key={`${lay.onto} ${lay.cards}`}
          size="small"
          class="mc-suggestion"
          onClick={() => turn.select(lay.cards)}
        >
          {layPhrase(lay)} <CardRow cards={lay.cards} shape="mini" />
        </Button>
      ))}
    </div>
  );
}
