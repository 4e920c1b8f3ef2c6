import { plural, t } from "@lingui/core/macro";
import { HOST_ASKS, type HostAsk } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { andList, named } from "../../../i18n/index.ts";
import { Button } from "../../../kit/index.ts";
import type { WithSession } from "../../../session/session.ts";
import { playSound } from "../../../stage/sounds.ts";
import { EndMatch } from "../match-controls.tsx";
import { Notice } from "./notice.tsx";

function askText(ask: HostAsk, askers: readonly string[]): string {
  const names = andList(askers.map(named));
  const count = askers.length;
  if (ask === "pause")
    return plural(count, { one: `${names} asks for a pause.`, other: `${names} ask for a pause.` });
  if (ask === "resume")
    return plural(count, { one: `${names} asks to resume.`, other: `${names} ask to resume.` });
  return plural(count, { one: `${names} asks to end the match.`, other: `${names} ask to end the match.` });
}

/** The host may be looking elsewhere, so each new request chimes. */
function useChime(requests: number): void {
  const heard = useRef(0);
  useEffect(() => {
    if (requests > heard.current) playSound("chat");
    heard.current = requests;
  }, [requests]);
}

export function Asks({ session }: WithSession): VNode {
  const asking = session.table.value.state.seats.filter(({ asks }) => asks);
  useChime(asking.length);
  return (
    <>
      {HOST_ASKS.map((ask) => {
        const askers = asking.filter(({ asks }) => asks === ask).map(({ name }) => name);
        if (askers.length === 0) return null;
        return (
          <Notice key={ask} text={askText(ask, askers)}>
            <Button onClick={() => session.send({ type: "dismissAsks" })}>{t`Not now`}</Button>
            {ask === "end" && <EndMatch session={session} />}
            {ask === "pause" && (
              <Button kind="primary" onClick={() => session.send({ type: "pause" })}>
                {t({ message: "Pause", context: "the match" })}
              </Button>
            )}
          </Notice>
        );
      })}
    </>
  );
}

/** Granting one shows a hand to whoever asked, so the host is given its number to check. */
export function SeatRequests({ session }: WithSession): VNode {
  const { seatRequests, seats } = session.table.value.state;
  useChime(seatRequests.length);
  const answer = (request: string, grant: boolean): unknown =>
    session.send({ type: "answerSeatRequest", request, grant });
  return (
    <>
      {seatRequests.map(({ id, seat }) => {
        const name = named(seats[seat]?.name ?? "");
        return (
          <Notice
            key={id}
            text={t`Someone asks for ${name}'s seat. Give it back only if ${name}'s screen shows ${{ number: named(id) }}.`}
          >
            <Button onClick={() => answer(id, false)}>{t`Refuse`}</Button>
            <Button kind="primary" onClick={() => answer(id, true)}>
              {t`Give the seat back`}
            </Button>
          </Notice>
        );
      })}
    </>
  );
}
