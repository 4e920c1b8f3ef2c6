import { type Move, whyNot } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import cross from "~icons/lucide/x";
import { announce, Button, IconButton, toast } from "../../../kit/index.ts";
import { advice as text } from "../../../messages/match-collect.ts";
import type { MatchProps } from "../match-props.ts";
import { cardsOf, movePhrase, reasonPhrase } from "./hint-text.ts";
import type { Turn } from "./turn.ts";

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
    if (!turn.yours) return toast(whyNot(turn.view, "draw")?.error.message ?? "", "problem");
    const bots = await import("@matchtable/bots/match-collect").catch(() => undefined);
    if (!bots) return toast(text.failed, "problem");
    if (latest.current !== latestEvents.id) return;
    const { move, reason } = bots.advise(turn.view, history);
    const [what, why] = [movePhrase(move), reasonPhrase(reason)];
    setAdvice({ givenAt: latestEvents.id, move, what, why });
    turn.select(cardsOf(move));
    announce(`${what} ${why}`);
  };
  return {
    advice: advice?.givenAt === latestEvents.id ? advice : undefined,
    request: options.hints && turn.seated ? request : undefined,
    dismiss: () => setAdvice(undefined),
  };
}

export function HintNote({ hint, turn }: { readonly hint: Hint; readonly turn: Turn }): VNode | null {
  const { advice } = hint;
  if (!advice) return null;
  return (
    <div class="mc-note mc-hint paper">
      <p>
        <b>{advice.what}</b> {advice.why}
      </p>
      <IconButton icon={cross} size="small" label={text.dismiss} onClick={hint.dismiss} />
      <Button kind="primary" size="small" onClick={() => turn.send(advice.move)}>
        {text.follow}
      </Button>
    </div>
  );
}
