import { t } from "@lingui/core/macro";
import type { Secret } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { CardFace } from "../../../stage/cards/index.ts";
import { useBoxSize } from "../board/use-box-size.ts";
import { cardSizeOf, fitHand } from "./hand-fit.ts";
import { chosenSort, sorted } from "./sorting.ts";
import "./hand.css";

/** A hand laid face up in a replay. What a Guide is showing lies at its end, ringed. */
export function OpenHand({ secret, name }: { readonly secret: Secret; readonly name: string }): VNode {
  const ref = useRef<HTMLUListElement>(null);
  const box = useBoxSize(ref);
  const cards = [...sorted(secret.hand, chosenSort.value), ...secret.shown];
  const fit = box && fitHand(Math.max(1, cards.length), box);
  return (
    <ul ref={ref} class="mc-hand mc-open-hand" aria-label={t`Hand of ${name}`} style={fit && cardSizeOf(fit)}>
      {fit &&
        cards.map((card, index) => (
          <li
            key={card}
            class="mc-held"
            data-glowing={secret.shown.includes(card) || undefined}
            style={{ translate: `${fit.at(index).x}px ${fit.at(index).y}px` }}
          >
            <CardFace id={card} shape={fit.shape} />
          </li>
        ))}
    </ul>
  );
}
