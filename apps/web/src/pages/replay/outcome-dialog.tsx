import { t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PracticeComparison } from "../../features/result/practice-comparison.tsx";
import { headline, howItEnded, Standings } from "../../features/result/standings.tsx";
import { withNames } from "../../i18n/index.ts";
import { Dialog, Select } from "../../kit/index.ts";
import { links, type ReplayRoute, replayRouteIn, type Viewpoint } from "../../session/route.ts";
import { namesUnchecked } from "./file-notice.tsx";
import { likeliestSeat } from "./likeliest-seat.ts";
import { type LoadedReplay, seatsAt } from "./replay-timeline.ts";

interface OutcomeDialogProps {
  readonly replay: LoadedReplay;
  /** Empty for a file. */
  readonly id: string;
  readonly viewpoint: Viewpoint;
  /** Shows a moment of the review. */
  jumpTo(moment: ReplayRoute): void;
  onClose(): void;
}

export function outcomeTitle({ ui }: LoadedReplay): string {
  return ui.Review ? t`Result and review` : t`Result`;
}

/** How the match ended, and the game's review of any person's moves. */
export function OutcomeDialog({ replay, id, viewpoint, jumpTo, onClose }: OutcomeDialogProps): VNode {
  const { record, ui } = replay;
  const standings = { result: record.result, seats: seatsAt(replay, record.actions.length), you: undefined };
  const ending = howItEnded(standings);
  const people = record.seats.flatMap(({ name, bot }, value) => (bot ? [] : [{ value, label: name }]));
  const [seat, setSeat] = useState<Seat | undefined>(likeliestSeat(people, viewpoint));

  // Following the link would fetch the match again, and a file has no address.
  function follow(event: MouseEvent): void {
    const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    const moment = href && replayRouteIn(href);
    if (!moment) return;
    event.preventDefault();
    jumpTo(moment);
  }

  return (
    <Dialog title={outcomeTitle(replay)} onClose={onClose}>
      <div class="stack" onClickCapture={follow}>
        <h3>{withNames(headline(standings))}</h3>
        {ending && <p>{withNames(ending)}</p>}
        {record.seats.length > 1 && <Standings {...standings} />}
        {record.practice?.real && (
          <PracticeComparison
            seat={record.practice.seat}
            real={record.practice.real}
            practised={record.result}
          />
        )}
        {!id && <p class="hint">{namesUnchecked()}</p>}
        {ui.Review && seat !== undefined && (
          <>
            {people.length > 1 && (
              <Select label={t`Whose moves to review`} value={seat} choices={people} onChange={setSeat} />
            )}
            <ui.Review
              key={seat}
              record={record}
              seat={seat}
              replayLink={(at) => links.replay(id, at, seat)}
              playOnLink={id ? (at) => links.playOn({ replay: id, at, seat }) : undefined}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}
