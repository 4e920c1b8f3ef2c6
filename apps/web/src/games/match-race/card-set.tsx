import { t } from "@lingui/core/macro";
import { type MatchRace, SET, type Secret } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useArrowFocus } from "../../kit/index.ts";
import { useShortcuts } from "../../session/use-shortcuts.ts";
import { wrappedTarget } from "../../stage/choice-keys.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { useShrinkToFit } from "../../stage/use-shrink-to-fit.ts";
import { CardText, cardClass, sizeOf } from "./card.tsx";
import { Correction, LastPair } from "./feedback.tsx";
import { type Picks, type Side, usePicks } from "./picks.ts";
import "./card-set.css";

const DIGITS = [..."1234567890"];
const KEYS = { name: DIGITS.slice(0, SET.names), meaning: DIGITS.slice(SET.names) };

interface SideProps {
  readonly side: Side;
  readonly secret: Secret;
  readonly picks: Picks;
}

export function CardSet(props: TableProps<MatchRace> & { readonly secret: Secret }): VNode {
  const { secret, play } = props;
  const picks = usePicks(props);
  const box = useRef<HTMLDivElement>(null);
  useShrinkToFit(box);
  // The card that had the focus has gone, and the next pair starts from a name.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (play && (focused === document.body || box.current?.contains(focused)))
      box.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [secret.names.join(), secret.meanings.join()]);

  return (
    <div class="race-set" data-held={secret.heldUntil !== undefined || undefined}>
      <div ref={box} class="race-cards">
        <Cards key={`${secret.dealtNames}`} side="name" secret={secret} picks={picks} />
        <LastPair secret={secret} prompt={play && t`Tap a name and its meaning.`} />
        <Cards
          key={`${secret.dealtNames} ${secret.dealtMeanings}`}
          side="meaning"
          secret={secret}
          picks={picks}
        />
      </div>
      {secret.heldUntil !== undefined && (
        <Correction key={secret.heldUntil} secret={secret} now={props.now} />
      )}
    </div>
  );
}

function Cards({ side, secret, picks }: SideProps): VNode {
  const [dealt, left, last] =
    side === "name"
      ? [secret.dealtNames, secret.names, secret.lastName]
      : [secret.dealtMeanings, secret.meanings, secret.lastMeaning];
  useShortcuts(({ key }) => {
    const text = dealt[KEYS[side].indexOf(key)];
    if (text !== undefined && left.includes(text)) picks.pick(side, text);
  });
  const arrows = useArrowFocus(left, wrappedTarget);
  return (
    <fieldset
      class={`race-side race-${side}s`}
      data-long={dealt.some((text) => sizeOf(text) === "long") || undefined}
      aria-label={side === "name" ? t`Names` : t`Meanings`}
      onKeyDown={arrows.onKeyDown}
    >
      {dealt.map((text, place) =>
        left.includes(text) ? (
          <button
            key={text}
            type="button"
            class={cardClass(side, text)}
            aria-pressed={picks.isPicked(side, text) || picks.isSent(side, text)}
            aria-disabled={picks.locked}
            aria-keyshortcuts={KEYS[side][place]}
            {...arrows.propsAt(left.indexOf(text))}
            onClick={() => picks.pick(side, text)}
          >
            <CardText text={text} />
          </button>
        ) : (
          // It keeps its room, so that no card moves under a thumb.
          <span
            key={text}
            class={`${cardClass(side, text)} race-gone`}
            data-scored={(text === last && Boolean(secret.lastPoints)) || undefined}
            aria-hidden="true"
          >
            <CardText text={text} />
          </span>
        ),
      )}
    </fieldset>
  );
}
