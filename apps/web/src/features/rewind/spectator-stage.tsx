import { t } from "@lingui/core/macro";
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import back from "~icons/lucide/rewind";
import { Button, toast } from "../../kit/index.ts";
import { whyFailed } from "../../session/server.ts";
import type { WithSession } from "../../session/session.ts";
import { Stage, type StageProps } from "../../stage/stage.tsx";
import { Rewind } from "./rewind.ts";
import { RewoundStage } from "./rewound-stage.tsx";
import "./spectator-stage.css";

/** The live table for a spectator, who may step back through the match on their own screen. */
export function SpectatorStage({ session, ...live }: StageProps & WithSession): VNode {
  const { ui, position } = live;
  const [rewind, setRewind] = useState<Rewind>();
  const allowed = !ui.hidesPast?.(position.view.board);
  const error = rewind?.error.value;
  const extent = allowed && !error ? rewind?.extent.value : undefined;
  const root = useFocusOnSwitch(extent !== undefined);
  const missedId = useRef<number>(undefined);

  useEffect(() => () => rewind?.close(), [rewind]);
  useLayoutEffect(() => {
    if (!rewind || (allowed && !error)) return;
    setRewind(undefined);
    if (allowed) toast(whyFailed(error), "problem");
    else toast(t`Stepping back is off for now, so you are watching live.`);
  }, [rewind, allowed, error]);

  if (rewind && extent) {
    missedId.current = position.latestEvents.id;
    return (
      <div ref={root} class="with-playback rewound">
        <RewoundStage
          {...extent}
          ui={ui}
          live={position}
          rewind={rewind}
          toLive={() => setRewind(undefined)}
        />
      </div>
    );
  }
  // A step that was taken meanwhile is over, so it is not animated on returning.
  const latestEvents =
    position.latestEvents.id === missedId.current
      ? { ...position.latestEvents, events: [] }
      : position.latestEvents;
  return (
    <div ref={root} class="with-playback">
      <Stage {...live} position={{ ...position, latestEvents }} />
      {allowed && (
        <div class="live-bar on-felt">
          <Button
            kind="quiet"
            icon={back}
            data-switch
            aria-disabled={rewind !== undefined}
            onClick={() => setRewind(rewind ?? new Rewind(session.client))}
          >
            {t`Step back`}
          </Button>
          <b>{t({ message: "Live", context: "the match as it happens" })}</b>
        </div>
      )}
    </div>
  );
}

/** The button that switches between live and the past goes with its bar, so its counterpart takes the focus. */
function useFocusOnSwitch(rewound: boolean): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const was = useRef(rewound);
  useLayoutEffect(() => {
    if (was.current !== rewound && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>("[data-switch]")?.focus();
    was.current = rewound;
  }, [rewound]);
  return root;
}
