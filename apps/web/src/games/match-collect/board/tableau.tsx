import type { Player } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { CardFace, cardName } from "../../../cards/index.ts";
import { table as text, words } from "../../../messages/match-collect.ts";
import type { Growth } from "../turn/turn.ts";
import { useBox } from "./box.ts";
import { type Group, groupsOf } from "./groups.ts";
import { fitTableau } from "./tableau-fit.ts";
import "./tableau.css";

interface TableauProps {
  readonly player: Player;
  /** By meld, for the viewer's own. */
  readonly growth?: readonly (Growth | undefined)[];
}

export function Tableau({ player, growth }: TableauProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const box = useBox(ref);
  const groups = groupsOf(player);
  const sizes = groups.map(({ cards }) => cards.length);
  const fit = box && fitTableau(sizes, box);
  const style = fit && { "--card-w": `${fit.cardWidth}px`, "--step": `${fit.step}px`, gap: `${fit.gap}px` };
  return (
    <div ref={ref} class="mc-tableau" style={style}>
      {groups.length === 0 && <p class="mc-no-melds">{growth ? text.yourMeldsGoHere : text.noMelds}</p>}
      {fit &&
        groups.map((group, index) => (
          <Fan key={group.cards[0]} group={group} large={fit.large} growth={growth?.[index]} />
        ))}
    </div>
  );
}

interface FanProps {
  readonly group: Group;
  readonly large: boolean;
  readonly growth?: Growth;
}

function Fan({ group: { name, caption, cards, points }, large, growth }: FanProps): VNode {
  const label = text.meld(name, points, cards.map(cardName));
  return (
    <div class="mc-meld" data-large={large || undefined}>
      <div role="img" aria-label={label}>
        <span class="mc-fan">
          {cards.map((id, index) => (
            <CardFace
              key={id}
              id={id}
              shape={large ? (index < cards.length - 1 ? "fanned" : "full") : "mini"}
            />
          ))}
        </span>
        {large && <span class="mc-meld-name">{caption ?? name}</span>}
        <span class="mc-meld-points">{points}</span>
      </div>
      {growth && (
        <button
          type="button"
          class="mc-grow"
          data-chosen={growth.chosen || undefined}
          aria-label={text.grow(label, growth.gain)}
          onClick={growth.act}
        >
          <span>{words.gain(growth.gain)}</span>
        </button>
      )}
    </div>
  );
}
