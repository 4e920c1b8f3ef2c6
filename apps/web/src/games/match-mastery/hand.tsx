import { msg, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import {
  type Cards,
  countCards,
  type Event,
  handOf,
  type Secret,
  SIDES,
  type Side,
} from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { PlayerBadge } from "../../kit/index.ts";
import { useShrinkToFit } from "../../stage/use-shrink-to-fit.ts";
import { CardGroup } from "./card-group.tsx";
import type { Picking } from "./middle.tsx";
import "./hand.css";

const LABELS = {
  name: msg`Names in your hand`,
  meaning: msg`Meanings in your hand`,
};

interface HandProps extends Picking {
  readonly hand: Cards;
  readonly seat: Seat;
  readonly history: readonly Event[];
}

export function Hand({ hand, seat, history, picks, onPick }: HandProps): VNode {
  const latest = history.findLast((event) => "seat" in event && event.seat === seat);
  const tray = useRef<HTMLElement>(null);
  useShrinkToFit(tray);
  return (
    <section ref={tray} class="mm-hand mm-scroll" aria-label={t`Your hand`}>
      {countCards(hand) === 0 && <p class="mm-vacant">{t`Your cards are all played.`}</p>}
      {SIDES.map((side) => (
        <CardGroup
          key={side}
          side={side}
          texts={hand[side]}
          label={t(LABELS[side])}
          fresh={drawnBy(latest, side)}
          picked={picks[side]?.area === "hand" ? picks[side].key : undefined}
          onPick={(card) => onPick(side, { ...card, area: "hand" })}
        />
      ))}
    </section>
  );
}

function drawnBy(event: Event | undefined, side: Side): number {
  if (event?.type === "reshuffled") return event.side === side ? 1 : 0;
  return event?.type === "ended" ? (event.drawn ?? []).filter((card) => card.side === side).length : 0;
}

interface OpenHandsProps {
  readonly secrets: readonly Secret[];
  readonly seats: readonly SeatInfo[];
}

/** Everyone's cards, in a replay. Picking one only shows its whole text. */
export function OpenHands({ secrets, seats }: OpenHandsProps): VNode {
  const [open, setOpen] = useState<string>();
  return (
    <section class="mm-hand mm-open-hands mm-scroll" aria-label={t`The hands`}>
      {seats.map((info, seat) => {
        const secret = secrets[seat];
        return (
          <div key={seat} class="mm-open-hand">
            <PlayerBadge seat={seat} info={info} compact />
            {SIDES.map((side) => (
              <CardGroup
                key={side}
                side={side}
                texts={secret ? handOf(secret)[side] : []}
                label={
                  side === "name"
                    ? t`${{ player: info.name }}’s names`
                    : t`${{ player: info.name }}’s meanings`
                }
                picked={open}
                onPick={({ key }) => setOpen(key === open ? undefined : key)}
              />
            ))}
          </div>
        );
      })}
    </section>
  );
}
