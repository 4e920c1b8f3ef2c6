import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import eye from "~icons/lucide/eye";
import { Button, PlayerBadge } from "../kit/index.ts";
import { door } from "../messages/door.ts";
import { games } from "../messages/games.ts";
import { Emblem } from "../shell/emblem.tsx";
import { NameField, submitted } from "../shell/name-field.tsx";
import { Notice } from "../shell/notice.tsx";
import { revisit } from "../shell/route.ts";
import { api, whyFailed } from "../shell/server.ts";
import { knock, mayWatch, obstacleAt } from "./approach.ts";
import type { Arrival } from "./arrival.ts";
import "./door.css";

interface DoorProps {
  readonly table: TableSummary;
  /** The person came by the watch link. */
  readonly toWatch: boolean;
  letIn(arrival: Arrival): void;
}

export function Door({ table: first, toWatch, letIn }: DoorProps): VNode {
  const [table, setTable] = useState(first);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const obstacle = obstacleAt(table);
  const open = obstacle === "open";
  const watchable = mayWatch(table);
  const heading = toWatch && !watchable && !table.locked ? "unwatchable" : obstacle;

  async function enter(event: SubmitEvent): Promise<void> {
    const name = submitted(event, "name").trim();
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      letIn(await knock(table.code, name, !open || event.submitter?.id === "watch"));
    } catch (error) {
      // The last seat may have gone while the name was typed.
      const now = await api.table(table.code).catch(() => table);
      setTable(now);
      if (obstacleAt(now) === obstacle) setProblem(whyFailed(error));
      setBusy(false);
    }
  }

  return (
    <Notice title={door.titles[heading](games[table.game].title)} picture={<Emblem game={table.game} />}>
      <ul class="door-seats" aria-label={door.seats}>
        {table.seats.map(({ name, bot }, seat) => (
          <li key={seat}>
            <PlayerBadge
              compact
              robot={bot}
              seat={seat}
              info={{ name, connected: true, standIn: false, contributed: false }}
            />
          </li>
        ))}
      </ul>
      {heading !== "open" && (
        <p>{watchable || table.locked ? door.advice[heading] : door.advice.unwatchable}</p>
      )}
      {open || watchable ? (
        <form class="stack" onSubmit={enter}>
          <NameField required={open} />
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
            {open ? door.sit : door.watch}
          </Button>
          {open && watchable && (
            <Button id="watch" kind="quiet" icon={eye} type="submit" formNoValidate>
              {door.justWatch}
            </Button>
          )}
        </form>
      ) : (
        <Button onClick={revisit}>{door.lookAgain}</Button>
      )}
    </Notice>
  );
}
