import { t } from "@lingui/core/macro";
import { laysIn, owedCard, playerAt } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { Button } from "../../../kit/index.ts";
import { CardRow } from "../../../stage/cards/index.ts";
import { suggesting } from "../hand/hand-tools.tsx";
import { layPhrase } from "../phrases.ts";
import { instruction, preview } from "./prompt-text.ts";
import { meldingClosed, type Turn } from "./turn.ts";
import "./prompt.css";

const MOST_SUGGESTIONS = 3;

/** While the guided round has `covered` it, it only keeps its place. */
export function Prompt({ turn, covered }: { readonly turn: Turn; readonly covered: boolean }): VNode {
  if (covered) return <div class="mc-prompt" />;
  const { view, selected } = turn;
  const { board, seat, secret } = view;
  const owed = board.active === seat ? owedCard(board) : undefined;
  const offered = suggesting.value && selected.length === 0 && !meldingClosed(turn);
  // A player chooses from these in a dialog, which neither a replay nor a paused table opens.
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
