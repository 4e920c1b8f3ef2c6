import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wide } from "../../features/frame/wide-screen.ts";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { useTitle } from "../../features/page/use-title.ts";
import { PlaybackBar } from "../../features/playback/playback-bar.tsx";
import { usePlayhead } from "../../features/playback/playhead.ts";
import { playPropsAt, type ShownFrame, showFrame } from "../../features/playback/timeline.ts";
import { RulesDialog } from "../../features/rules/rules-dialog.tsx";
import { GAMES } from "../../games/registry.ts";
import { Button, Dialog, toast, useTimeout, useWakeLock } from "../../kit/index.ts";
import { lastTable, links, type ReplayRoute, showAddress, type Viewpoint } from "../../session/route.ts";
import { placeBehindReplay } from "../../session/saved-tables.ts";
import { History } from "../../stage/history.tsx";
import { Stage } from "../../stage/stage.tsx";
import { FileNotice } from "./file-notice.tsx";
import { KeptSeat } from "./kept-seat.tsx";
import { OutcomeDialog, outcomeTitle } from "./outcome-dialog.tsx";
import { PlayOnDialog } from "./play-on-dialog.tsx";
import { type LoadedReplay, timelineOf } from "./replay-timeline.ts";
import { Sharing } from "./sharing.tsx";
import { ViewerHeader, type ViewerPanel, type WayBack } from "./viewer-header.tsx";
import "./viewer.css";

/** Safari throws if the address is rewritten as often as a slider moves. */
const ADDRESS_DELAY_MS = 300;

interface ViewerProps {
  readonly replay: LoadedReplay;
  readonly route: ReplayRoute;
  /** Present where it is shown within another page, whose address it then leaves alone. */
  readonly back?: WayBack;
}

export function Viewer({ replay, route, back }: ViewerProps): VNode {
  const { record, ui } = replay;
  const seated = typeof route.viewpoint !== "number" || route.viewpoint < record.seats.length;
  const [viewpoint, setViewpoint] = useState<Viewpoint>(seated ? route.viewpoint : "spectator");
  const [panel, openPanel] = useState<ViewerPanel>();
  const timeline = useMemo(() => timelineOf(replay, viewpoint), [replay, viewpoint]);
  const head = usePlayhead(route.at, timeline.last);
  const current = useMemo(() => showFrame(ui, timeline, head) as ShownFrame, [timeline, head.id]);
  const link = route.id && links.replay(route.id, head.at, viewpoint);
  const title = t`${{ game: GAMES[record.game].title() }} replay`;
  const main = useScreenFocus<HTMLElement>();
  const close = (): void => openPanel(undefined);
  const place = useMemo(() => placeBehindReplay(route.id, lastTable?.token), [route.id]);

  function jumpTo(moment: ReplayRoute): void {
    setViewpoint(moment.viewpoint);
    head.go(moment.at);
    close();
  }

  const over = head.at === timeline.last;
  function playOn(): void {
    head.go(head.at);
    if (over) toast(t`The match is over here. Go back to an earlier move to play on from it.`);
    else openPanel("play-on");
  }

  useTitle(title);
  useWakeLock(head.playing);
  useTimeout(() => showAddress(link), link && !back ? ADDRESS_DELAY_MS : undefined, link);

  const history = <History ui={ui} position={current.position} />;
  const sharing = <Sharing record={record} link={link} />;
  return (
    <div class="frame viewer">
      <ViewerHeader
        title={title}
        back={back}
        outcome={outcomeTitle(replay)}
        seats={timeline.seats}
        viewpoint={viewpoint}
        setViewpoint={setViewpoint}
        openPanel={openPanel}
      />
      <main ref={main} class="frame-main felt" tabIndex={-1} data-screen="replay">
        {!route.id && <FileNotice />}
        {record.practice && (
          <div class="viewer-notice paper">
            <p>
              {record.practice.guided
                ? t`A guided round, on a prepared deal.`
                : t`Practice on known cards, played on from move ${{ move: record.practice.at }} of another match.`}
            </p>
          </div>
        )}
        {place && <KeptSeat saved={place} />}
        <div class="with-playback">
          <Stage ui={ui} position={current.position} {...playPropsAt(current)} />
          <PlaybackBar ui={ui} timeline={timeline} head={head} current={current}>
            {route.id && (
              <Button
                class="viewer-play-on"
                size="small"
                aria-label={t`Play on from here`}
                aria-disabled={over}
                onClick={playOn}
              >
                {wide.value
                  ? t`Play on from here`
                  : t({ message: "Play on", comment: "Short for: Play on from here" })}
              </Button>
            )}
          </PlaybackBar>
        </div>
      </main>
      {wide.value && (
        <aside class="side" aria-label={t`Side panel`}>
          <div class="side-part side-tabs">
            <h2>{t`History`}</h2>
            {history}
          </div>
          <div class="viewer-sharing stack">
            {sharing}
            <p class="hint">{t`Keys: ← and → step, Space plays, Home and End go to either end, [ and ] change round.`}</p>
          </div>
        </aside>
      )}
      {panel === "rules" && <RulesDialog listing={GAMES[record.game]} offersLesson={!back} onClose={close} />}
      {panel === "outcome" && (
        <OutcomeDialog replay={replay} id={route.id} viewpoint={viewpoint} jumpTo={jumpTo} onClose={close} />
      )}
      {panel === "play-on" && (
        <PlayOnDialog replay={replay} id={route.id} at={head.at} viewpoint={viewpoint} onClose={close} />
      )}
      {panel === "history" && (
        <Dialog class="tall-dialog" title={t`History`} onClose={close}>
          {history}
        </Dialog>
      )}
      {panel === "share" && (
        <Dialog title={t`Share or save`} onClose={close}>
          {sharing}
        </Dialog>
      )}
    </div>
  );
}
