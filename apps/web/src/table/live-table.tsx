import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGameUi } from "../games/load.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { table } from "../messages/table.ts";
import { ResultScreen } from "../result/result-screen.tsx";
import { LoadFailed } from "../shell/boundary.tsx";
import { Waiting } from "../shell/notice.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { History } from "./history.tsx";
import { positionOf } from "./position.ts";
import { Room } from "./room.tsx";
import type { Session } from "./session.ts";
import { Stage } from "./stage.tsx";
import { usePresenceNews, useTurnCue } from "./use-cues.ts";
import { usePlace } from "./use-place.ts";
import { useWakeLock, useWaking } from "./use-wakefulness.ts";

const LAST_LOOK_MS = 2_000;

/** Chooses between lobby, match and result, and feeds the live position to the stage. */
export function LiveTable({
  session,
  watching,
}: {
  readonly session: Session;
  readonly watching: boolean;
}): VNode {
  const live = session.scene.value;
  const scene = session.outcome.value ?? live;
  const { game, status } = scene.state;
  const { value: ui, error } = useLoaded(() => loadGameUi(game), game);
  const position = useMemo(() => ui && positionOf(ui, scene), [ui, scene]);
  const lastLook = useLastLook(status === "playing") && status === "finished";

  usePlace(session, watching);
  useWaking(session.client);
  useWakeLock(live.state.status !== "finished");
  useTurnCue(live);
  usePresenceNews(live);

  function content(): [screen: string, VNode] {
    if (error) return ["failed", <LoadFailed />];
    if (session.dealing.value && status !== "playing") return ["waiting", <Waiting text={table.dealing} />];
    if (status === "lobby") return ["lobby", <Lobby session={session} scene={scene} ui={ui} />];
    if (!ui || !position) return ["waiting", <Waiting />];
    if (status === "finished" && !lastLook)
      return ["result", <ResultScreen session={session} scene={scene} ui={ui} position={position} />];
    const play = status === "playing" && scene.seat !== undefined ? session.play : undefined;
    const pending = session.moving.value;
    return [
      "match",
      <Stage ui={ui} position={position} live pending={pending} play={play} now={session.now} />,
    ];
  }

  const [screen, main] = content();
  const history = status === "lobby" ? undefined : <History ui={ui} position={position} />;
  return (
    <Room session={session} game={game} screen={screen} history={history}>
      {main}
    </Room>
  );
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
