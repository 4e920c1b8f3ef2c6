import { t } from "@lingui/core/macro";
import type { SeatProgress } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { formatPercent, formatPoints } from "../../i18n/index.ts";
import { seatColour } from "../../kit/index.ts";
import { Name } from "./name.tsx";
import "./lanes.css";

const LANES_A_COLUMN = 10;

interface LanesProps {
  readonly seats: readonly SeatProgress[];
  /** The best score of the round, which may be on another page. */
  readonly best: number;
}

/** Everyone in one race, whatever their tables. The lanes keep their order, so that the eye can follow one. */
export function Lanes({ seats, best }: LanesProps): VNode {
  const columns = Math.ceil(seats.length / LANES_A_COLUMN);
  return (
    <ul
      class="party-lanes"
      style={{ "--columns": columns, "--rows": Math.ceil(seats.length / columns) }}
      aria-label={t`Lanes`}
    >
      {seats.map(({ name, score = 0, done = 0, state }, index) => (
        <li
          key={index}
          style={{ "--run": done, "--lane": seatColour(index) }}
          data-state={state}
          data-leads={(score > 0 && score === best) || undefined}
        >
          <Name name={name} />
          <span class="party-track" role="img" aria-label={formatPercent(done * 100)} />
          <strong>{formatPoints(score)}</strong>
        </li>
      ))}
    </ul>
  );
}
