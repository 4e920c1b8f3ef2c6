import { plural, t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import { parseCard } from "@matchtable/rules/deck";
import { type Event, type Player, playerAt } from "@matchtable/rules/match-collect";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import house from "~icons/lucide/house";
import speech from "~icons/lucide/message-circle-question-mark";
import { formatNumber, formatPoints } from "../../../i18n/index.ts";
import { Dialog, Icon, PlayerBadge } from "../../../kit/index.ts";
import { CardBack, placeName, shortPlaceName, wonderName } from "../../../stage/cards/index.ts";
import type { WithMatch } from "../match-props.ts";
import type { Growth } from "../turn/turn.ts";
import { GroupList } from "./group-list.tsx";
import { groupsOf } from "./groups.ts";
import { Tableau } from "./tableau.tsx";
import "./seat-panel.css";

/** More backs than this would say nothing that the number beside them does not. */
const MOST_BACKS = 14;

interface SeatPanelProps extends WithMatch {
  readonly seat: Seat;
  readonly growth?: readonly (Growth | undefined)[];
  readonly children?: ComponentChildren;
}

export function SeatPanel({ match, seat, growth, children }: SeatPanelProps): VNode | null {
  const { view, latestEvents, deadline, now } = match;
  const [looking, setLooking] = useState(false);
  const info = match.seats[seat];
  if (!info) return null;
  const player = playerAt(view.board, seat);
  const active = !match.paused && !view.board.summary && view.board.active === seat;
  const call = !growth && latestEvents.events.map((event) => callOf(event, seat)).findLast(Boolean);
  return (
    <div class={`mc-seat ${growth ? "mc-own" : ""}`} data-seat={seat} data-active={active || undefined}>
      <div class="mc-seat-head">
        <div class="mc-who">
          <PlayerBadge seat={seat} info={info} active={active} compact deadline={deadline} now={now} />
          <span
            class="mc-total"
            role="img"
            aria-label={plural(
              { count: player.total },
              { other: `${{ points: formatPoints(player.total) }} points in all` },
            )}
          >
            {formatPoints(player.total)}
          </span>
        </div>
        <Facts player={player} />
      </div>
      <button
        type="button"
        class="mc-look"
        aria-label={t`Look closely at the cards of ${{ name: info.name }}`}
        onClick={() => setLooking(true)}
      />
      <Tableau player={player} hidden={!growth && !match.secrets} growth={growth} />
      {children}
      {call && (
        <span key={latestEvents.id} class="mc-call" aria-hidden="true">
          {call}
        </span>
      )}
      {looking && (
        <Dialog title={info.name} onClose={() => setLooking(false)}>
          <div class="stack">
            <p>
              {plural({ count: player.handSize }, { one: "# card in hand.", other: "# cards in hand." })}{" "}
              {player.asked
                ? t`Free ask used on ${{ place: placeName(player.asked) }}.`
                : t`Free ask not used yet.`}{" "}
              {player.sheltered && t`Sheltered: cards left in hand cost nothing.`}
            </p>
            <GroupList groups={groupsOf(player)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** What a player would say out loud at a real table. */
function callOf(event: Event, seat: Seat): string | undefined {
  if (!("seat" in event) || event.seat !== seat) return undefined;
  if (event.type === "asked")
    return t({
      message: `“${{ place: placeName(event.place) }}!”`,
      comment: "Said aloud when asking for a place",
    });
  const wonder = event.type === "played" && parseCard(event.card).wonder;
  return wonder ? wonderName(wonder) : undefined;
}

function Facts({ player }: { readonly player: Player }): VNode {
  const { handSize, asked, sheltered } = player;
  const askLabel = asked ? t`Free ask used on ${{ place: placeName(asked) }}` : t`Free ask not used yet`;
  return (
    <div class="mc-facts">
      <span
        class="mc-fact"
        role="img"
        aria-label={plural({ count: handSize }, { one: "# card in hand", other: "# cards in hand" })}
      >
        <span class="mc-backs">
          {Array.from({ length: Math.min(handSize, MOST_BACKS) }, (_, index) => (
            <CardBack key={index} />
          ))}
        </span>
        {formatNumber(handSize)}
      </span>
      <span class="mc-fact mc-ask" data-spent={asked} role="img" aria-label={askLabel}>
        <Icon svg={speech} />
        {asked ? (
          <s>{shortPlaceName(asked)}</s>
        ) : (
          t({ message: "Ask", context: "badge: the free ask is unused" })
        )}
      </span>
      {sheltered && (
        <span
          class="mc-fact mc-sheltered"
          role="img"
          aria-label={t`Sheltered: cards left in hand cost nothing`}
        >
          <Icon svg={house} />
          <span>{t({ message: "Shelter", context: "badge: the hand is protected" })}</span>
        </span>
      )}
    </div>
  );
}
