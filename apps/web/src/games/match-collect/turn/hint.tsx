import { t } from "@lingui/core/macro";
import { check, type Move } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import cross from "~icons/lucide/x";
import { refusalText } from "../../../i18n/index.ts";
import { announce, Button, IconButton, toast } from "../../../kit/index.ts";
import type { MatchProps } from "../match-props.ts";
import { cardsOf, movePhrase, reasonPhrase } from "./hint-text.ts";
import type { Turn } from "./turn.ts";
import "./hint.css";

interface Advice {
  /** The `latestEvents.id` that it was given at. */
  readonly givenAt: number;
  readonly move: Move;
  readonly what: string;
  readonly why: string;
}

export interface Hint {
  readonly advice?: Advice;
  /** Absent where hints are off. */
  readonly request?: () => void;
  dismiss(): void;
}

export function useHint({ latestEvents, history, options }: MatchProps, turn: Turn): Hint {
  const [advice, setAdvice] = useState<Advice>();
  const latest = useRef(latestEvents.id);
  latest.current = latestEvents.id;

  const request = async (): Promise<void> => {
    const refusal = turn.yours ? undefined : check(turn.view, { type: "draw", from: "deck" });
    if (refusal) return toast(refusalText(refusal.error), "problem");
    const bots = await import("@matchtable/bots/match-collect").catch(() => undefined);
    if (!bots) return toast(t`The hint could not be loaded. Try again.`, "problem");
    if (latest.current !== latestEvents.id) return;
    const { move, reason } = bots.advise(turn.view, history);
    const [what, why] = [movePhrase(move), reasonPhrase(reason, move, turn.view.board)];
    setAdvice({ givenAt: latestEvents.id, move, what, why });
    turn.select(cardsOf(move));
    announce(`${what} ${why}`);
  };
  return {
    advice: turn.yours && advice?.givenAt === latestEvents.id ? advice : undefined,
    request: options.hints && turn.seated ? request : undefined,
    dismiss: () => setAdvice(undefined),
  };
}

export function HintNote({ hint, turn }: { readonly hint: Hint; readonly turn: Turn }): VNode | null {
  const { advice } = hint;
  if (!advice) return null;
  return (
    <div class="mc-hint paper">
      <p>
        <b>{advice.what}</b> {advice.why}
      </p>
      <Button kind="primary" onClick={() => turn.send(advice.move)}>
        {t`Do it`}
      </Button>
      <IconButton icon={cross} label={t`Dismiss the hint`} onClick={hint.dismiss} />
    </div>
  );
}
