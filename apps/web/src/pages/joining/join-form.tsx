import { msg, t } from "@lingui/core/macro";
import { plainSeat, type TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import eye from "~icons/lucide/eye";
import { MessagePage } from "../../features/page/message-page.tsx";
import { NameField } from "../../features/preferences/name-field.tsx";
import { GAMES } from "../../games/registry.ts";
import { Button, PlayerBadge, Problem, submitted } from "../../kit/index.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { revisit } from "../../session/route.ts";
import { api, whyFailed } from "../../session/server.ts";
import { Emblem } from "../../stage/emblem.tsx";
import { joinAs, mayWatch, obstacleAt } from "./follow-link.ts";
import "./join-form.css";

const OBSTACLES = {
  full: { title: msg`This table is full`, advice: msg`You can watch, and sit down if a seat comes free.` },
  playing: {
    title: msg`This match has started`,
    advice: msg`You can watch, and sit down for the next one. If one of the seats was yours, the host can hand it back.`,
  },
  finished: {
    title: msg`This match has finished`,
    advice: msg`You can watch, and sit down when a rematch opens.`,
  },
  locked: {
    title: msg`This table is locked`,
    advice: msg`The host is letting nobody else in. Ask them to unlock it.`,
  },
  unwatchable: {
    title: msg`This table is private`,
    advice: msg`The host has turned spectators off, so it cannot be watched.`,
  },
};

interface JoinFormProps {
  readonly table: TableSummary;
  /** The person came by the watch link. */
  readonly toWatch: boolean;
  onJoined(joined: JoinedTable): void;
}

export function JoinForm({ table: first, toWatch, onJoined }: JoinFormProps): VNode {
  const [table, setTable] = useState(first);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const obstacle = obstacleAt(table);
  const listing = GAMES[table.game];
  const open = obstacle === "open";
  const watchable = mayWatch(table);
  const heading = toWatch && !watchable && !table.locked ? "unwatchable" : obstacle;

  async function enter(event: SubmitEvent): Promise<void> {
    const name = submitted(event, "name").trim();
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      onJoined(await joinAs(table.code, name, !open || event.submitter?.id === "watch"));
    } catch (error) {
      // The last seat may have gone while the name was typed.
      const now = await api.table(table.code).catch(() => table);
      setTable(now);
      if (obstacleAt(now) === obstacle) setProblem(whyFailed(error));
      setBusy(false);
    }
  }

  return (
    <MessagePage
      title={
        heading === "open" ? t`Join a game of ${{ game: listing.title() }}` : t(OBSTACLES[heading].title)
      }
      picture={<Emblem listing={listing} />}
    >
      <ul class="join-seats" aria-label={t`At the table`}>
        {table.seats.map(({ name, bot }, seat) => (
          <li key={seat}>
            <PlayerBadge compact robot={bot} seat={seat} info={plainSeat({ name })} />
          </li>
        ))}
      </ul>
      {heading !== "open" && (
        <p>{t(OBSTACLES[watchable || table.locked ? heading : "unwatchable"].advice)}</p>
      )}
      {open || watchable ? (
        <form class="stack" onSubmit={enter}>
          <NameField required={open} />
          <Problem text={problem} />
          <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
            {open ? t`Take a seat` : t({ message: "Watch", context: "button" })}
          </Button>
          {open && watchable && (
            <Button id="watch" kind="quiet" icon={eye} type="submit" formNoValidate>
              {t`Just watch`}
            </Button>
          )}
        </form>
      ) : (
        <Button onClick={revisit}>{t`Look again`}</Button>
      )}
    </MessagePage>
  );
}
