import { t } from "@lingui/core/macro";
import { MISMATCH_PENALTY, SHOW_MS } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/index.ts";
import { preloadCards } from "../../stage/cards/index.ts";
import { ModeExamples } from "./mode-examples.tsx";
import type { MoveQueue } from "./move-queue.ts";
import "./start.css";

/** Long enough to find the board with the eyes. */
const PAUSE_MS = 1200;

export function Intro(): VNode {
  return (
    <section class="mem-intro paper panel stack">
      <h2>{t`One good look`}</h2>
      <p>
        {t`Every card shows for ${{ seconds: SHOW_MS.preview / 1000 }} seconds.`}{" "}
        {t`Then flip pairs that share what your mode asks for.`}
      </p>
      <ModeExamples />
      <p class="hint">{t`A miss costs ${{ penalty: MISMATCH_PENALTY }}. You may switch mode after the first card.`}</p>
    </section>
  );
}

interface StartProps {
  readonly solo: boolean;
  /** Starts by itself, for someone playing alone who knows the game. */
  readonly automatic: boolean;
  readonly queue: MoveQueue;
}

/** Nobody is ready before their pictures are: the preview would be half over when they appeared. */
export function Start({ solo, automatic, queue }: StartProps): VNode {
  const [loaded, setLoaded] = useState(false);
  const latest = useRef(queue);
  latest.current = queue;
  useEffect(() => void preloadCards().then(() => setLoaded(true)), []);
  useEffect(() => {
    if (!loaded || !automatic) return;
    const timer = setInterval(() => document.hidden || latest.current.make({ type: "ready" }), PAUSE_MS);
    return () => clearInterval(timer);
  }, [loaded, automatic]);

  const label = automatic ? t`Get ready…` : solo ? t`Show the cards` : t`I’m ready`;
  return (
    <div class="mem-actions">
      <Button
        kind="primary"
        class="mem-start"
        data-lead
        aria-disabled={!loaded}
        onClick={() => loaded && queue.make({ type: "ready" })}
      >
        {loaded ? label : t`Fetching the pictures…`}
      </Button>
    </div>
  );
}
