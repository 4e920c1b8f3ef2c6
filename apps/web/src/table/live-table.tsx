import type { ComponentProps, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGameUi } from "../games/load.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { table } from "../messages/table.ts";
import { rewoundPosition } from "../replay/rewound-stage.tsx";
import { WatchStage } from "../replay/watch-stage.tsx";
import { ResultScreen } from "../result/result-screen.tsx";
import { LoadFailed } from "../shell/boundary.tsx";
import { Waiting } from "../shell/notice.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { History } from "./history.tsx";
import { type Controls, positionOf } from "./position.ts";
import { Room, type Screen } from "./room.tsx";
import type { Scene, Session } from "./session.ts";
import { Stage } from "./stage.tsx";
import { usePresenceNews, useTurnCue } from "./use-cues.ts";
import { usePlace } from "./use-place.ts";
import { useWakeLock, useWaking } from "./use-wakefulness.ts";

const LAST_LOOK_MS = 2_000;

interface LiveTableProps {
  readonly session: Session;
  /** The person came in as a spectator. */
  readonly watching: boolean;
}

/** Chooses between lobby, match and result, and feeds the live position to the stage. */
export function LiveTable({ session, watching }: LiveTableProps): VNode {
  const live = session.scene.value;
  const scene = session.outcome.value ?? live;
  const { game, status } = scene.state;
  const { value: ui, error } = useLoaded(() => loadGameUi(game), game);
  const position = useMemo(() => ui && positionOf(ui, scene), [ui, scene]);
  const lastLook = useLastLook(status === "playing");

  usePlace(session, watching);
  useWaking(session.client);
  useWakeLock(live.state.status !== "finished");
  useTurnCue(live);
  usePresenceNews(live);

  function content(): { readonly screen?: Screen; readonly main: VNode } {
    if (error) return { main: <LoadFailed /> };
    if (session.dealing.value && status !== "playing") return { main: <Waiting text={table.dealing} /> };
    if (status === "lobby")
      return { screen: "lobby", main: <Lobby session={session} scene={scene} ui={ui} /> };
    if (!ui || !position) return { main: <Waiting /> };
    if (lastLook) {
      const stage = { ui, position, ...controlsOf(session, scene) };
      const mayLookBack = scene.seat === undefined && ui.game.lookBack;
      return {
        screen: "match",
        main: mayLookBack ? (
          <WatchStage key={scene.state.commitment} session={session} {...stage} />
        ) : (
          <Stage {...stage} />
        ),
      };
    }
    return {
      screen: "result",
      main: <ResultScreen session={session} scene={scene} ui={ui} position={position} />,
    };
  }

  const { screen, main } = content();
  const history = status === "lobby" ? undefined : <ShownHistory ui={ui} position={position} />;
  return (
    <Room session={session} game={game} screen={screen} history={history}>
      {main}
    </Room>
  );
}

function ShownHistory({ ui, position }: ComponentProps<typeof History>): VNode {
  return <History ui={ui} position={rewoundPosition.value ?? position} />;
}

function controlsOf(session: Session, { state, seat }: Scene): Controls {
  return {
    live: true,
    pending: session.moving.value,
    offline: session.link.value !== "open",
    play: state.status === "playing" && seat !== undefined ? session.play : undefined,
    now: session.now,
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
