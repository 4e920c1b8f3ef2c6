import { msg, t } from "@lingui/core/macro";
import { parseCard } from "@matchtable/rules/deck";
import {
  availableLays,
  type Board,
  type Phase,
  type PlayerView,
  whyNot,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useShrinkToFit } from "../../../stage/use-shrink-to-fit.ts";
import "./phase-strip.css";

// lingui-set context="step of a turn"
const STEP_NAMES = {
  draw: msg`Draw`,
  ask: msg`Ask`,
  meld: msg`Meld`,
  wonder: msg`Wonder`,
  discard: msg`Discard`,
};
// lingui-reset

const STEPS = ["draw", "ask", "meld", "wonder", "discard"] as const;

type Step = (typeof STEPS)[number];

const STEP_AT: Partial<Record<Phase, Step>> = {
  draw: "draw",
  ask: "ask",
  meld: "meld",
  guide: "wonder",
  discard: "discard",
};

export function canPlayWonder(view: PlayerView): boolean {
  return view.secret.hand.map(parseCard).some(({ wonder }) => wonder && !whyNot(view, wonder));
}

function isOpen(view: PlayerView, step: Step): boolean {
  if (step === "meld") return availableLays(view).length > 0;
  return step === "wonder" ? canPlayWonder(view) : !whyNot(view, step);
}

/** Where the turn stands. On the viewer's own turn, every step that they could take now is lit. */
export function PhaseStrip({ board, view }: { readonly board: Board; readonly view?: PlayerView }): VNode {
  const open = view ? STEPS.filter((step) => isOpen(view, step)) : [];
  const current = open[0] ?? STEP_AT[board.phase];
  const strip = useRef<HTMLOListElement>(null);
  useShrinkToFit(strip);
  return (
    <ol class="mc-strip" ref={strip} aria-label={t`The steps of a turn`}>
      {STEPS.map((step) => (
        <li
          key={step}
          data-open={open.includes(step) || undefined}
          aria-current={step === current ? "step" : undefined}
        >
          {t(STEP_NAMES[step])}
          {open.includes(step) && (
            <span class="sr-only">
              , {t({ message: "possible now", comment: "Read out after a step of the turn" })}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
