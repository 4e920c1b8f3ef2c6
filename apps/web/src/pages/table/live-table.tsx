import { t } from "@lingui/core/macro";
import type { ComponentProps, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Lobby } from "../../features/lobby/lobby.tsx";
import { useNotifications } from "../../features/notifications/use-notifications.ts";
import { ResultScreen } from "../../features/result/result-screen.tsx";
import { rewoundPosition } from "../../features/rewind/rewound-stage.tsx";
import { SpectatorStage } from "../../features/rewind/spectator-stage.tsx";
import { GAMES, LISTINGS } from "../../games/registry.ts";
import { LoadFailed, useLoaded, useWakeLock, Waiting } from "../../kit/index.ts";
import { useCollectMatches } from "../../session/collect-matches.ts";
import type { SeenTable, Session, WithSession } from "../../session/session.ts";
import { useBotChoice } from "../../session/use-bot-choice.ts";
import { useReconnectOnWake } from "../../session/use-reconnect-on-wake.ts";
import { useSavedTable } from "../../session/use-saved-table.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import { History } from "../../stage/history.tsx";
import { type PlayProps, positionOf } from "../../stage/position.ts";
import { Stage } from "../../stage/stage.tsx";
import { SinceLastLook } from "./notices/since-last-look.tsx";
import { type Screen, TableFrame } from "./table-frame.tsx";
import { useNews, useTurnAlert } from "./use-announcements.ts";

const LAST_LOOK_MS = 2_000;

interface LiveTableProps extends WithSession {
  /** The person came in as a spectator. */
  readonly watching: boolean;
}

/** Chooses between lobby, match and result, and feeds the live position to the stage. */
export function LiveTable({ session, watching }: LiveTableProps): VNode {
  const live = session.table.value;
  const table = session.finishedTable.value ?? live;
  const { game, status } = table.state;
  const listing = GAMES[game];
  const { value: ui, error } = useLoaded(() => loadGameUi(listing), listing);
  const position = useMemo(() => ui && positionOf(ui, table), [ui, table]);
  // A match that was ended early has no winning move to linger on.
  const lastLook = useLastLook(status === "playing") && !table.state.result?.reason;

  useSavedTable(session, watching);
  useBotChoice(live);
  useCollectMatches(session);
  useReconnectOnWake(session.client);
  useWakeLock(live.state.status !== "finished" && !live.state.settings.slow);
  useTurnAlert(live);
  useNotifications(session, LISTINGS);
  useNews(live, session.client.member);

  function content(): { readonly screen?: Screen; readonly main: VNode } {
    if (error) return { main: <LoadFailed /> };
    if (session.dealing.value && status !== "playing") return { main: <Waiting text={t`Shuffling…`} /> };
    if (status === "lobby")
      return {
        screen: "lobby",
        main: <Lobby session={session} table={table} listing={listing} listings={LISTINGS} ui={ui} />,
      };
    if (!ui || !position) return { main: <Waiting /> };
    if (lastLook) {
      const stage = { ui, position, ...playPropsOf(session, table) };
      const mayLookBack = table.seat === undefined && ui.game.lookBack;
      return {
        screen: "match",
        main: mayLookBack ? (
          <SpectatorStage key={table.state.commitment} session={session} {...stage} />
        ) : (
          <Stage {...stage} />
        ),
      };
    }
    return {
      screen: "result",
      main: <ResultScreen session={session} table={table} ui={ui} position={position} listings={LISTINGS} />,
    };
  }

  const { screen, main } = content();
  const history = status === "lobby" ? undefined : <ShownHistory ui={ui} position={position} />;
  return (
    <TableFrame
      session={session}
      listing={listing}
      screen={screen}
      history={history}
      notice={<SinceLastLook session={session} ui={ui} position={position} />}
    >
      {main}
    </TableFrame>
  );
}

function ShownHistory({ ui, position }: ComponentProps<typeof History>): VNode {
  return <History ui={ui} position={rewoundPosition.value ?? position} />;
}

function playPropsOf(session: Session, { state, seat }: SeenTable): PlayProps {
  return {
    live: true,
    pending: session.moving.value,
    offline: session.link.value !== "open",
    play: state.status === "playing" && seat !== undefined ? session.play : undefined,
    now: session.now,
    skipLesson: state.practice?.guided && seat !== undefined ? session.skipLesson : undefined,
  };
}

/** True while `playing` and for a moment after, so that the winning move is seen before the result. */
function useLastLook(playing: boolean): boolean {
  const [looking, setLooking] = useState(playing);
  useEffect(() => {
    if (playing) return setLooking(true);
    const timer = setTimeout(() => setLooking(false), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [playing]);
  return playing || looking;
}
