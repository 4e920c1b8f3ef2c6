import type { Seat } from "@matchtable/rules";
import { parseCard } from "@matchtable/rules/deck";
import { type Event, type Player, playerAt } from "@matchtable/rules/match-collect";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import house from "~icons/lucide/house";
import speech from "~icons/lucide/message-circle-question-mark";
import { Dialog, Icon, PlayerBadge } from "../../../kit/index.ts";
import { cards } from "../../../messages/cards.ts";
import { table as text, words } from "../../../messages/match-collect.ts";
import { CardBack } from "../../../stage/cards/index.ts";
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
  const active = !view.board.summary && view.board.active === seat;
  const call = !growth && latestEvents.events.map((event) => callOf(event, seat)).findLast(Boolean);
  return (
    <div class={`mc-seat ${growth ? "mc-own" : ""}`} data-seat={seat} data-active={active || undefined}>
      <div class="mc-seat-head">
        <div class="mc-who">
          <PlayerBadge seat={seat} info={info} active={active} compact deadline={deadline} now={now} />
          <span class="mc-total" role="img" aria-label={text.total(player.total)}>
            {words.points(player.total)}
          </span>
        </div>
        <Facts player={player} />
      </div>
      <button
        type="button"
        class="mc-look"
        aria-label={text.lookAt(info.name)}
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
              {text.inHand(player.handSize)}. {askLabel(player)}.{" "}
              {player.sheltered && `${text.shelteredLabel}.`}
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
  if (event.type === "asked") return text.calls(cards.places[event.place]);
  const wonder = event.type === "played" && parseCard(event.card).wonder;
  return wonder ? cards.wonders[wonder] : undefined;
}

function askLabel({ asked }: Player): string {
  return asked ? text.askedLabel(cards.places[asked]) : text.askUnspentLabel;
}

function Facts({ player }: { readonly player: Player }): VNode {
  const { handSize, asked, sheltered } = player;
  return (
    <div class="mc-facts">
      <span class="mc-fact" role="img" aria-label={text.inHand(handSize)}>
        <span class="mc-backs">
          {Array.from({ length: Math.min(handSize, MOST_BACKS) }, (_, index) => (
            <CardBack key={index} />
          ))}
        </span>
        {handSize}
      </span>
      <span class="mc-fact mc-ask" data-spent={asked} role="img" aria-label={askLabel(player)}>
        <Icon svg={speech} />
        {asked ? <s>{cards.shortPlaces[asked]}</s> : text.askUnspent}
      </span>
      {sheltered && (
        <span class="mc-fact mc-sheltered" role="img" aria-label={text.shelteredLabel}>
          <Icon svg={house} />
          <span>{text.sheltered}</span>
        </span>
      )}
    </div>
  );
}
