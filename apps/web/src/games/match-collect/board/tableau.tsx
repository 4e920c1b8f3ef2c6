import { t } from "@lingui/core/macro";
import type { Player } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatGain, formatNumber, semicolonList } from "../../../i18n/index.ts";
import { CardBack, CardFace, cardName } from "../../../stage/cards/index.ts";
import type { Growth } from "../turn/turn.ts";
import { type Group, groupsOf } from "./groups.ts";
import { fitTableau } from "./tableau-fit.ts";
import { type Box, useBoxSize } from "./use-box-size.ts";
import "./tableau.css";

const ROOM_FOR_BACKS_REM = 5.5;

interface TableauProps {
  readonly player: Player;
  /** The hand is shown nowhere else, so its backs may fill a tableau that is still bare. */
  readonly hidden: boolean;
  /** By meld, for the viewer's own. */
  readonly growth?: readonly (Growth | undefined)[];
}

export function Tableau({ player, hidden, growth }: TableauProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const box = useBoxSize(ref);
  const groups = groupsOf(player);
  const sizes = groups.map(({ cards }) => cards.length);
  const fit = box && fitTableau(sizes, box);
  const style = fit && { "--card-w": `${fit.cardWidth}px`, "--step": `${fit.step}px`, gap: `${fit.gap}px` };
  return (
    <div ref={ref} class="mc-tableau" style={style}>
      {groups.length === 0 && (
        <div class="mc-no-melds">
          {hidden && box && box.height > ROOM_FOR_BACKS_REM * box.rem && (
            <HeldBacks count={player.handSize} box={box} />
          )}
          <p>{growth ? t`Your melds go here` : t`No melds yet`}</p>
        </div>
      )}
      {fit &&
        groups.map((group, index) => (
          <Fan key={group.cards[0]} group={group} large={fit.large} growth={growth?.[index]} />
        ))}
    </div>
  );
}

function HeldBacks({ count, box }: { readonly count: number; readonly box: Box }): VNode {
  const width = Math.min(box.height * 0.4, box.width * 0.2, 5 * box.rem);
  const degrees = Math.min(5, 44 / count);
  return (
    <span class="mc-held-backs" style={{ "--card-w": `${width}px` }}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} style={{ rotate: `${(index - (count - 1) / 2) * degrees}deg` }}>
          <CardBack />
        </span>
      ))}
    </span>
  );
}

interface FanProps {
  readonly group: Group;
  readonly large: boolean;
  readonly growth?: Growth;
}

function Fan({ group: { name, caption, cards, points }, large, growth }: FanProps): VNode {
  const label = t`${{ meld: name }}, ${points}: ${{ cards: semicolonList(cards.map(cardName)) }}`;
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
        <span class="mc-meld-points">{formatNumber(points)}</span>
      </div>
      {growth && (
        <button
          type="button"
          class="mc-grow"
          data-chosen={growth.chosen || undefined}
          aria-label={t`Add for ${{ gain: formatGain(growth.gain) }} to ${{ meld: label }}`}
          onClick={growth.act}
        >
          <span>{formatGain(growth.gain)}</span>
        </button>
      )}
    </div>
  );
}
