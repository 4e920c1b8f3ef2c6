import { select, t } from "@lingui/core/macro";
import type { Event, MatchMastery } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import equals from "~icons/lucide/equal";
import unequal from "~icons/lucide/equal-not";
import layers from "~icons/lucide/layers";
import type { Actor } from "../../i18n/index.ts";
import { Icon, IconButton } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { CollectedDialog } from "./collected-dialog.tsx";
import { Flashcard } from "./flashcard.tsx";
import { actorAt } from "./phrases.ts";
import { SpeechSwitch } from "./speech-switch.tsx";
import "./last-play.css";

const PLAYS = ["dealt", "laid", "matched", "missed", "reshuffled"] as const;

type Play = Extract<Event, { type: (typeof PLAYS)[number] }>;

export function lastPlayIn(history: readonly Event[]): Play | undefined {
  return history.findLast((event): event is Play => PLAYS.some((type) => type === event.type));
}

/** The latest play, in words and cards. */
export function LastPlay({ view, seats, history, live }: TableProps<MatchMastery>): VNode {
  const [browsing, setBrowsing] = useState(false);
  const play = lastPlayIn(history);
  const names = seats.map(({ name }) => name);
  return (
    <div class="mm-last-play">
      {/* Keyed, so that each play slides in afresh. */}
      <p class={`mm-play mm-play-${play?.type}`} key={JSON.stringify(play)}>
        {play && (
          <PlayLine
            play={play}
            actor={actorAt(play.type === "dealt" ? play.first : play.seat, names, view.seat)}
          />
        )}
      </p>
      <IconButton icon={layers} label={t`Collected pairs`} onClick={() => setBrowsing(true)} />
      {live && <SpeechSwitch />}
      {browsing && <CollectedDialog board={view.board} seats={seats} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

function PlayLine({ play, actor }: { readonly play: Play; readonly actor: Actor }): VNode {
  const caption = captionOf(play, actor);
  switch (play.type) {
    case "dealt":

    case "reshuffled":
      return <span>{caption}</span>;
    case "laid":
      return (
        <>
          <span class="mm-play-lead">{caption}</span>
          <span class="mm-play-cards">
            <Flashcard side={play.side} text={play.text} />
          </span>
        </>
      );
    default:
      return (
        <>
          <span class="mm-play-lead">
            {play.type === "missed" && <strong>{t`No match.`} </strong>}
            {caption}
          </span>
          <span class="mm-play-cards">
            <Flashcard side="name" text={play.name} />
            <Icon svg={play.type === "matched" ? equals : unequal} />
            <Flashcard side="meaning" text={play.meaning} />
          </span>
        </>
      );
  }
}

// lingui-set comment="A caption. The cards that were played, if any, are drawn after it"
function captionOf(play: Play, { name, mine }: Actor): string {
  if (play.type === "dealt") return mine ? t`You start` : t`${name} starts`;
  const { side } = play;
  if (!side) {
    if (play.type === "matched") return mine ? t`You claim` : t`${name} claims`;
    return mine ? t`You try to claim` : t`${name} tries to claim`;
  }
  switch (play.type) {
    case "matched":
      return mine ? t`You match` : t`${name} matches`;
    case "missed":
      return mine ? t`You try` : t`${name} tries`;
    case "laid":
      return mine
        ? t`You lay the ${select(side, { name: "name", other: "meaning" })}`
        : t`${name} lays the ${select(side, { name: "name", other: "meaning" })}`;
    case "reshuffled":
      return mine
        ? t`Duplicate shuffle! You put back a ${select(side, { name: "name", other: "meaning" })}`
        : t`Duplicate shuffle! ${name} puts back a ${select(side, { name: "name", other: "meaning" })}`;
  }
}
