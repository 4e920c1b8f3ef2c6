import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rewoundPosition } from "../../../features/rewind/rewound-stage.tsx";
import { Button } from "../../../kit/index.ts";
import { useParty } from "../../../session/party-context.ts";
import type { WithSession } from "../../../session/session.ts";
import { EndMatch } from "../match-controls.tsx";
import { Asks, SeatRequests } from "./for-host.tsx";
import { FromServer } from "./from-server.tsx";
import { LessonOffer } from "./lesson-offer.tsx";
import { Notice } from "./notice.tsx";
import { Pause } from "./pause.tsx";
import "./notices.css";

/** Why this person cannot play just now, and what is waiting for their answer. */
export function Notices({
  session,
  children,
}: WithSession & { readonly children?: ComponentChildren }): VNode {
  const { state, isHost } = session.table.value;
  const reconnecting = session.link.value === "reconnecting";
  const party = useParty();
  return (
    <div class="notices paper">
      <div role="status">
        {reconnecting && <p class="reconnecting">{t`Reconnecting… Your place is safe.`}</p>}
      </div>
      {!reconnecting && (
        <>
          {isHost && <SeatRequests session={session} />}
          {isHost && <Asks session={session} />}
          <LentSeat session={session} />
          {state.abandoned && (
            <Notice text={t`The host is away, and bots are playing every seat.`}>
              <EndMatch session={session} intent="endAbandoned" />
            </Notice>
          )}
        </>
      )}
      <FromServer session={session} />
      {party?.notices}
      <LessonOffer session={session} />
      <PlayedFor session={session} />
      {children}
      {state.paused && !rewoundPosition.value && <Pause session={session} />}
    </div>
  );
}

function LentSeat({ session }: WithSession): VNode | null {
  const { member } = session.client;
  const { seats, status } = session.table.value.state;
  const seat = seats.findIndex((held) => held.member === member && held.bot && !held.resigned);
  if (status !== "playing" || seat < 0) return null;
  return (
    <Notice text={t`A bot has your seat.`}>
      <Button kind="primary" onClick={() => session.send({ type: "giveSeatToPerson", seat, member })}>
        {t`Take it back`}
      </Button>
    </Notice>
  );
}

/** It stays until it is dismissed or the person moves, since they may not be looking when it comes. */
function PlayedFor({ session }: WithSession): VNode | null {
  const { state, seat } = session.table.value;
  const moves = state.seats[seat ?? -1]?.playedFor ?? 0;
  const [known, setKnown] = useState(0);
  useEffect(() => {
    if (moves < known) setKnown(0);
  }, [moves]);
  if (moves <= known) return null;
  const text = plural(moves, {
    one: "A bot or the turn clock made # move for you.",
    other: "A bot or the turn clock made # moves for you.",
  });
  return (
    <Notice text={text}>
      <Button onClick={() => setKnown(moves)}>{t`OK`}</Button>
    </Notice>
  );
}
