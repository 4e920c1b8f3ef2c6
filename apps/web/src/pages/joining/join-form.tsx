import { t } from "@lingui/core/macro";
import { plainSeat } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import eye from "~icons/lucide/eye";
import { NicknamePicker } from "../../features/nicknames/nickname-picker.tsx";
import { MessagePage } from "../../features/page/message-page.tsx";
import { NameField } from "../../features/preferences/name-field.tsx";
import { GAMES } from "../../games/registry.ts";
import { announce, Button, PlayerBadge, Problem, submitted } from "../../kit/index.ts";
import { savedName } from "../../session/preferences.ts";
import { Emblem } from "../../stage/emblem.tsx";
import { mayWatch, OBSTACLES, obstacleAt } from "./obstacles.ts";
import type { Door } from "./use-door.ts";

interface JoinFormProps {
  readonly door: Door;
  readonly toWatch: boolean;
  onLostSeat(): void;
}

export function JoinForm({ door, toWatch, onLostSeat }: JoinFormProps): VNode {
  const { table, busy, problem } = door;
  const obstacle = obstacleAt(table);
  const listing = GAMES[table.game];
  const open = obstacle === "open";
  const watchable = mayWatch(table);
  const heading = toWatch && !watchable && !table.locked ? "unwatchable" : obstacle;
  const title =
    heading === "open" ? t`Join a game of ${{ game: listing.title() }}` : t(OBSTACLES[heading].title);
  useAnnounceChange(title);

  function enter(event: SubmitEvent): void {
    const name = submitted(event, "name").trim();
    // A nickname is for this table alone.
    if (!table.nicknames) savedName.value = name;
    void door.enter(name, !open || event.submitter?.id === "watch");
  }

  return (
    <MessagePage title={title} picture={<Emblem listing={listing} />}>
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
      <form class="stack" onSubmit={enter}>
        {(open || watchable) && (table.nicknames ? <NicknamePicker /> : <NameField required={open} />)}
        <Problem text={problem} />
        {(open || watchable) && (
          <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
            {open ? t`Take a seat` : t({ message: "Watch", context: "button" })}
          </Button>
        )}
        <div class="join-more">
          {open && watchable && (
            <Button id="watch" kind="quiet" icon={eye} type="submit" formNoValidate>
              {t`Just watch`}
            </Button>
          )}
          {(!open || table.seats.some(({ away }) => away)) && (
            <Button kind={open || watchable ? "quiet" : "plain"} onClick={onLostSeat}>
              {t`I had a seat here`}
            </Button>
          )}
        </div>
      </form>
    </MessagePage>
  );
}

function useAnnounceChange(text: string): void {
  const said = useRef(text);
  useEffect(() => {
    if (said.current !== text) announce(text);
    said.current = text;
  }, [text]);
}
