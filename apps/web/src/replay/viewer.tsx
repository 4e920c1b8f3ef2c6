import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { replay as text } from "../messages/replay.ts";
import { table } from "../messages/table.ts";
import { links, type ReplayRoute, showAddress, type Viewpoint } from "../shell/route.ts";
import { RulesDialog } from "../shell/rules-dialog.tsx";
import { useArrival, useTitle } from "../shell/use-page.ts";
import { History } from "../table/history.tsx";
import { wide } from "../table/layout.ts";
import { Stage } from "../table/stage.tsx";
import { useWakeLock } from "../table/use-wakefulness.ts";
import { controlsAt, type Still, stillAt } from "./frames.ts";
import { usePlayhead } from "./playhead.ts";
import { type Recording, reelOf } from "./recording.ts";
import { Sharing } from "./sharing.tsx";
import { Transport } from "./transport.tsx";
import { ViewerHeader, type ViewerSheet } from "./viewer-header.tsx";
import "./viewer.css";

/** Safari throws if the address is rewritten as often as a slider moves. */
const ADDRESS_DELAY_MS = 300;

interface ViewerProps {
  readonly recording: Recording;
  readonly route: ReplayRoute;
}

export function Viewer({ recording, route }: ViewerProps): VNode {
  const { record, ui } = recording;
  const seated = typeof route.viewpoint !== "number" || route.viewpoint < record.seats.length;
  const [viewpoint, setViewpoint] = useState<Viewpoint>(seated ? route.viewpoint : "spectator");
  const [sheet, openSheet] = useState<ViewerSheet>();
  const reel = useMemo(() => reelOf(recording, viewpoint), [recording, viewpoint]);
  const head = usePlayhead(route.at, reel.last);
  const still = useMemo(() => stillAt(ui, reel, head) as Still, [reel, head.id]);
  const link = route.id && links.replay(route.id, head.at, viewpoint);
  const title = text.title(games[record.game].title);
  const main = useArrival<HTMLElement>();
  const close = (): void => openSheet(undefined);

  useTitle(title);
  useWakeLock(head.playing);
  useEffect(() => {
    if (!link) return;
    const timer = setTimeout(() => showAddress(link), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const history = <History ui={ui} position={still.position} />;
  const sharing = <Sharing record={record} link={link} />;
  return (
    <div class="room viewer">
      <ViewerHeader
        title={title}
        seats={reel.seats}
        viewpoint={viewpoint}
        setViewpoint={setViewpoint}
        openSheet={openSheet}
      />
      <main ref={main} class="room-main felt" tabIndex={-1} data-screen="replay">
        <div class="reel">
          <Stage ui={ui} position={still.position} {...controlsAt(still)} />
          <Transport ui={ui} reel={reel} head={head} still={still} />
        </div>
      </main>
      {wide.value && (
        <aside class="side" aria-label={table.sidePanel}>
          <div class="side-part side-tabs">
            <h2>{table.history}</h2>
            {history}
          </div>
          <div class="viewer-sharing stack">
            {sharing}
            <p class="hint">{text.keys}</p>
          </div>
        </aside>
      )}
      {sheet === "rules" && <RulesDialog game={record.game} onClose={close} />}
      {sheet === "history" && (
        <Dialog class="tall-sheet" title={table.history} onClose={close}>
          {history}
        </Dialog>
      )}
      {sheet === "share" && (
        <Dialog title={text.share} onClose={close}>
          {sharing}
        </Dialog>
      )}
    </div>
  );
}
