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
import { Button } from "../../../kit/index.ts";
import { cards } from "../../../messages/cards.ts";
import { table as text } from "../../../messages/match-collect.ts";
import { CardRow, cardPhrase } from "../../../stage/cards/index.ts";
import { suggesting } from "../hand/hand-tools.tsx";
import { lackPhrase, layPhrase } from "../phrases.ts";
import { canPlayWonder } from "./phase-strip.tsx";
import type { Turn } from "./turn.ts";
import "./prompt.css";

const MOST_SUGGESTIONS = 3;

function instruction(view: PlayerView): string {
  const { board, seat, secret } = view;
  const owed = owedCard(board);
  if (board.active !== seat || board.summary) return text.prompts.waiting;
  if (board.phase === "draw") return text.prompts.draw;
  if (owed) return text.prompts.owed(cardPhrase(owed));
  if (secret.hand.length === 1) return text.prompts.goOut(POINTS.goingOut);
  if (askablePlaces(view).length > 0) return text.prompts.ask;
  if (availableLays(view).length > 0) return text.prompts.meld;
  return canPlayWonder(view) ? text.prompts.wonder : text.prompts.discard;
}

/** A headline and a detail: what the selection makes, what it lacks, or what the Wonder does. */
function preview({ view, selected, yours }: Turn): readonly (string | undefined)[] {
  const [lay] = laysOf(selected, playerAt(view.board, view.seat).melds);
  const lacks = lacking(selected).map(lackPhrase);
  if (lay) {
    const refusal = yours ? check(view, meldMove(lay)) : undefined;
    return [layPhrase(lay), refusal?.error.message ?? (lay.onto === undefined ? lacks[0] : undefined)];
  }
  const [only] = selected.length === 1 ? selected.map(parseCard) : [];
  if (only?.wonder) return [cards.wonders[only.wonder], text.abilities[only.wonder]];
  if (only)
    return [cardPhrase(only.id), yours && !whyNot(view, "discard") ? text.oneChosen : text.chooseMore];
  return lacks.length > 0 ? lacks : [undefined, text.noMeld];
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
        {text.guideShows} <CardRow cards={secret.shown} shape="mini" />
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
