import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { KeepMissed } from "../../features/result/keep-missed.tsx";
import { PlayOnLink } from "../../features/result/play-on-link.tsx";
import type { ReviewProps } from "../../stage/game-ui.ts";
import { PairCards } from "./card.tsx";
import { missedPairs } from "./missed-pairs.ts";
import "./review.css";

export function Review({ record, seat, playOnLink }: ReviewProps): VNode | null {
  const missed = useMemo(() => missedPairs(record, seat), [record, seat]);
  if (!missed) return null;
  if (missed.length === 0) return <p>{t`You got no pair wrong.`}</p>;
  return (
    <section class="race-review stack">
      <h3>{t`Pairs to look at again`}</h3>
      <ul class="race-missed">
        {missed.map(({ pair, at }) => (
          <li key={pair.name}>
            <PairCards {...pair} />
            <PlayOnLink href={playOnLink?.(at)} />
          </li>
        ))}
      </ul>
      <KeepMissed missed={missed.map(({ pair }) => pair)} pack={record.pack} />
    </section>
  );
}
