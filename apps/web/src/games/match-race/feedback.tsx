import { t } from "@lingui/core/macro";
import { HOLD_MS, type Secret } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import bulb from "~icons/lucide/lightbulb";
import { formatGain } from "../../i18n/index.ts";
import { Icon } from "../../kit/index.ts";
import { CardText, PairCards } from "./card.tsx";
import "./feedback.css";

/** The pair last tried, put right. It stays until the next, for whoever needs longer to read it. */
export function LastPair({ secret, prompt }: { readonly secret: Secret; readonly prompt?: string }): VNode {
  const { lastName, lastMeaning = "", lastPoints = 0 } = secret;
  if (lastName === undefined) return <p class="race-last">{prompt}</p>;
  return (
    <p key={`${lastName} ${lastPoints}`} class="race-last" data-scored={lastPoints > 0 || undefined}>
      <Icon svg={lastPoints > 0 ? tick : bulb} />
      <CardText text={lastName} />
      <span>=</span>
      <CardText text={lastMeaning} />
      {lastPoints > 0 && <strong>{formatGain(lastPoints)}</strong>}
    </p>
  );
}

/** Covers the cards during a hold. A screen reader hears the same from the event. */
export function Correction({ secret, now }: { readonly secret: Secret; now(): number }): VNode {
  const { lastName = "", lastMeaning = "", heldUntil = 0 } = secret;
  const [left] = useState(() => Math.min(HOLD_MS, Math.max(0, heldUntil - now())));
  return (
    <div class="race-correction paper panel stack">
      <h2>{t`These two go together`}</h2>
      <PairCards name={lastName} meaning={lastMeaning} />
      <p class="hint">{t`It will come round again.`}</p>
      <div class="race-hold" style={{ "--left": left / HOLD_MS, animationDuration: `${left}ms` }} />
    </div>
  );
}
