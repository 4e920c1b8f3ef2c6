import type { VNode } from "preact";
import { formatGain } from "../../../i18n/index.ts";
import { CardRow, type CardShape } from "../../../stage/cards/index.ts";
import type { Group } from "./groups.ts";
import "./group-list.css";

interface GroupListProps {
  readonly groups: readonly Group[];
  readonly shape?: CardShape;
}

/** Each group's cards side by side, under its name and points. */
export function GroupList({ groups, shape }: GroupListProps): VNode {
  return (
    <ul class="mc-groups" data-shape={shape}>
      {groups.map(({ name, cards, points }) => (
        <li key={cards[0] ?? name}>
          <span class="mc-group-name">
            {name} <b class={points < 0 ? "problem" : undefined}>{formatGain(points)}</b>
          </span>
          <CardRow cards={cards} shape={shape} />
        </li>
      ))}
    </ul>
  );
}
