import type { Event, MatchMastery } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import equals from "~icons/lucide/equal";
import unequal from "~icons/lucide/equal-not";
import layers from "~icons/lucide/layers";
import { Icon, IconButton } from "../../kit/index.ts";
import { type Actor, mastery } from "../../messages/match-mastery.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { CollectedDialog } from "./collected-dialog.tsx";
import { actor, attemptLead } from "./describe.ts";
import { Flashcard } from "./flashcard.tsx";
import { SpeechSwitch } from "./speech-switch.tsx";
import "./last-play.css";

const { plays, table } = mastery;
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
            who={actor(play.type === "dealt" ? play.first : play.seat, names, view.seat)}
          />
        )}
      </p>
      <IconButton icon={layers} label={table.collected} onClick={() => setBrowsing(true)} />
      {live && <SpeechSwitch />}
      {browsing && <CollectedDialog board={view.board} seats={seats} onClose={() => setBrowsing(false)} />}
    </div>
  );
}

function PlayLine({ play, who }: { readonly play: Play; readonly who: Actor }): VNode {
  switch (play.type) {
    case "dealt":
      return <span>{plays.dealt(who)}</span>;
    case "reshuffled":
      return <span>{plays.reshuffled(who, play.side)}</span>;
    case "laid":
      return (
        <>
          <span class="mm-play-lead">{plays.laid(who, play.side)}</span>
          <span class="mm-play-cards">
            <Flashcard side={play.side} text={play.text} />
          </span>
        </>
      );
    default:
      return (
        <>
          <span class="mm-play-lead">
            {play.type === "missed" && <strong>{plays.noMatch}. </strong>}
            {attemptLead(play, who)}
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
