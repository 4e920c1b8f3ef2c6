import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { SeatRequestAnswer } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { MessagePage } from "../../features/page/message-page.tsx";
import { named, withNames } from "../../i18n/index.ts";
import { Button, Problem, useWakeLock } from "../../kit/index.ts";
import { askForSeat, claimPlace } from "../../session/admission.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { api, whyFailed } from "../../session/server.ts";
import { LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { loadTablePage } from "../table/load-table-page.ts";

interface SeatRequestProps {
  readonly code: string;
  /** The name on the seat. */
  readonly name: string;
  onJoined(joined: JoinedTable): void;
  onBack(): void;
}

/** Asks the host for a seat until they answer, and takes it if they say yes. */
export function SeatRequest({ code, name, onJoined, onBack }: SeatRequestProps): VNode {
  const declined = useRef<SeatRequestAnswer>(undefined);

  async function ask(): Promise<SeatRequestAnswer> {
    if (declined.current) return declined.current;
    // Seats move about in a lobby. One past the last is refused, unless the request has been granted already.
    const { seats } = await api.table(code);
    const seat = seats.findIndex((held) => held.name === name);
    const answer = await askForSeat(code, seat < 0 ? seats.length : seat);
    if (answer.status === "declined") declined.current = answer;
    if (answer.status !== "granted") return answer;
    await loadTablePage();
    const joined = await claimPlace("host", code);
    if (joined) onJoined(joined);
    return answer;
  }

  const { value: answer, error } = usePolled(ask, () => LOOK_AGAIN_MS);
  const refused = error instanceof ApiError && !error.passing;
  const waiting = answer?.status !== "declined" && !refused;
  useWakeLock(waiting);

  return (
    <MessagePage title={answer?.status === "declined" ? t`The host said no` : t`Asking the host`}>
      {waiting && <p>{withNames(t`You are asking for ${{ name: named(name) }}'s seat.`)}</p>}
      {waiting && answer && (
        <>
          <p class="request-id" translate={false}>
            {answer.id}
          </p>
          <p>{t`Tell the host this number, so that they know the request is yours.`}</p>
          <p class="hint" role="status">
            {answer.status === "no-host"
              ? t`The host is not connected. Keep this page open: they will be asked when they return, or when another player becomes the host.`
              : t`If you dropped out only just now, it takes a moment to reach them. This page will open your seat.`}
          </p>
        </>
      )}
      {answer?.status === "declined" && <p>{t`If the seat is yours, talk to the host and ask again.`}</p>}
      <Problem text={error !== undefined && whyFailed(error)} />
      <Button onClick={onBack}>{waiting ? t`Stop waiting` : t`Back`}</Button>
    </MessagePage>
  );
}
