import { t } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { MessagePage } from "../../features/page/message-page.tsx";
import { named, withNames } from "../../i18n/index.ts";
import { Button, Problem } from "../../kit/index.ts";
import { savedName } from "../../session/preferences.ts";
import { mayWatch } from "./obstacles.ts";
import type { Door } from "./use-door.ts";

interface LostSeatProps {
  readonly door: Door;
  ask(name: string): void;
  onBack(): void;
}

/** Whether the only person with a seat is the host, so that there is nobody to ask for it. */
function hostIsAlone({ seats }: TableSummary): boolean {
  const people = seats.filter(({ bot, away }) => !bot || away);
  return people.length === 1 && people.every(({ host, away }) => host && away);
}

/** Explains the ways back to a seat, and lets the person say which was theirs. */
export function LostSeat({ door, ask, onBack }: LostSeatProps): VNode {
  const { table } = door;
  const absent = table.seats.filter(({ away }) => away);
  return (
    <MessagePage title={t`Get your seat back`}>
      <p>{t`Open this table in the browser that you played in, or by your private link, and the seat is yours at once.`}</p>
      {hostIsAlone(table) ? (
        <NobodyToAsk door={door} />
      ) : absent.length === 0 ? (
        <p>{t`Everyone who has a seat is connected. If your connection has only just dropped, your name will show here within a minute.`}</p>
      ) : (
        <>
          <p>{t`If you have neither, ask the host:`}</p>
          <ul class="lost-seats stack">
            {absent.map(({ name }) => (
              <li key={name}>
                <Button kind="primary" onClick={() => ask(name)}>
                  <span>{withNames(t`Ask for ${{ name: named(name) }}'s seat`)}</span>
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      <Problem text={door.problem} />
      <div class="join-more">
        <Button kind="quiet" onClick={onBack}>{t`Back`}</Button>
      </div>
    </MessagePage>
  );
}

function NobodyToAsk({ door }: { readonly door: Door }): VNode {
  const { table, busy } = door;
  const mayEnd = table.status === "playing" && !table.paused && mayWatch(table);
  return (
    <>
      <p>{t`Without either, nobody can vouch for you: the host is the only person here, and is away.`}</p>
      <p>
        {mayEnd
          ? t`You can watch, with every hand hidden. Once a bot stands in for the host, you can end the match and get its result.`
          : t`The table keeps as it is. You can start a new one from the home page.`}
      </p>
      {mayEnd && (
        <Button kind="primary" aria-disabled={busy} onClick={() => door.enter(savedName.peek(), true)}>
          {t`Watch, to end the match`}
        </Button>
      )}
    </>
  );
}
