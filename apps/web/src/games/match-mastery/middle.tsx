import { msg, plural, select, t } from "@lingui/core/macro";
import { type Board, type Event, type MatchMastery, SIDES, type Side } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatNumber } from "../../i18n/index.ts";
import { reducedMotion } from "../../kit/index.ts";
import type { LatestEvents } from "../../session/latest-events.ts";
import { useShrinkToFit } from "../../stage/use-shrink-to-fit.ts";
import { CardGroup } from "./card-group.tsx";
import { Flashcard } from "./flashcard.tsx";
import type { Picked, Picks } from "./picks.ts";
import "./middle.css";

// lingui-set context="flashcards"
const HEADINGS = { name: msg`Names`, meaning: msg`Meanings` };
// lingui-reset

const EMPTY = { name: msg`No names here`, meaning: msg`No meanings here` };

const LABELS = {
  name: msg`Names in the middle`,
  meaning: msg`Meanings in the middle`,
};

export interface Picking {
  readonly picks: Picks;
  onPick(side: Side, card: Picked): void;
}

interface MiddleProps extends Picking {
  readonly board: Board;
  readonly lastPlay: Event | undefined;
  readonly latestEvents: LatestEvents<MatchMastery>;
}

export function Middle(props: MiddleProps): VNode {
  const made = props.latestEvents.events.find((event) => event.type === "matched");
  return (
    <section class="mm-middle" aria-label={t`The middle`}>
      {SIDES.map((side) => (
        <Column key={side} side={side} {...props} />
      ))}
      {made && (
        <div key={props.latestEvents.id} class="mm-flourish" aria-hidden="true">
          <Flashcard side="name" text={made.name} />
          <Flashcard side="meaning" text={made.meaning} />
        </div>
      )}
    </section>
  );
}

function Column({ side, board, lastPlay, picks, onPick }: MiddleProps & { readonly side: Side }): VNode {
  const texts = board.middle[side];
  const left = board.decks[side];
  const picked = picks[side]?.area === "middle" ? picks[side].key : undefined;
  const arrived = (lastPlay?.type === "laid" || lastPlay?.type === "missed") && lastPlay.side === side;
  const scroller = useRef<HTMLDivElement>(null);
  useShrinkToFit(scroller);

  // A new card is brought into sight, unless the player is busy with one further up.
  useEffect(() => {
    const box = scroller.current;
    if (box && arrived && picked === undefined)
      box.scrollTo({ top: box.scrollHeight, behavior: reducedMotion.value ? "instant" : "smooth" });
  }, [arrived, texts.length]);

  return (
    <div class={`mm-column mm-${side}`}>
      <div class="mm-column-head">
        <span>{t(HEADINGS[side])}</span>
        {texts.length > 0 && <span class="mm-column-count">{formatNumber(texts.length)}</span>}
        <span
          class={`mm-deck ${left === 0 ? "mm-deck-empty" : ""}`}
          role="img"
          aria-label={t`${plural({ count: left }, { one: "# card", other: "# cards" })} in the ${select(side, { name: "name", other: "meaning" })} deck`}
          title={t`${plural({ count: left }, { one: "# card", other: "# cards" })} in the ${select(side, { name: "name", other: "meaning" })} deck`}
        >
          {formatNumber(left)}
        </span>
      </div>
      <div class="mm-scroll" ref={scroller}>
        {texts.length === 0 && <p class="mm-vacant">{t(EMPTY[side])}</p>}
        <CardGroup
          side={side}
          texts={texts}
          label={t(LABELS[side])}
          fresh={arrived ? 1 : 0}
          picked={picked}
          onPick={(card) => onPick(side, { ...card, area: "middle" })}
        />
      </div>
    </div>
  );
}
