import { t } from "@lingui/core/macro";
import { seededRandom } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isolated, withBold } from "../../../i18n/index.ts";
import { Button, useLoaded } from "../../../kit/index.ts";
import type { MatchProps } from "../match-props.ts";
import type { Turn } from "../turn/turn.ts";
import { type LessonStep, lessonStep } from "./lesson-step.ts";
import "./lesson.css";

export interface Lesson {
  readonly sentence: string;
  /** The cards that it is talking about. */
  readonly cards?: readonly CardId[];
}

function sentenceFor({ cards, pick, act }: LessonStep, selected: readonly CardId[]): string {
  if (!cards || !pick) return act;
  if (selected.some((card) => !cards.includes(card)))
    return t`You have raised a card that is not needed for this: tap it again to put it back.`;
  return selected.length < cards.length ? pick : act;
}

/**
 * What to tell someone in the guided round. It is the normal bot's choice for the position on the table, so it keeps
 * no count of steps: it is right after a reload, and after any move that was not the one asked for.
 */
export function useLesson(
  { skipLesson, seats }: MatchProps,
  { view, yours, seated, selected }: Turn,
): Lesson | undefined {
  const guided = skipLesson !== undefined;
  const bots = useLoaded(
    async () => (guided ? import("@matchtable/bots/match-collect") : undefined),
    guided,
  ).value;
  const move = useMemo(() => {
    if (!yours || !bots) return undefined;
    const teacher = bots.matchCollectStrategy.create({
      level: "normal",
      seat: view.seat,
      random: seededRandom(""),
    });
    return teacher.choose(view);
  }, [bots, yours, view.board, view.secret]);

  if (!guided || !seated || view.board.summary) return undefined;
  const step = move && lessonStep(move, view);
  if (yours) return step && { sentence: sentenceFor(step, selected), cards: step.cards };
  const name = isolated(seats[view.board.active]?.name ?? "");
  return { sentence: t`Now ${name} takes a turn, by the same steps.` };
}

export function LessonNote({ lesson, skip }: { readonly lesson: Lesson; skip?(): void }): VNode {
  return (
    <div class="mc-lesson tip">
      <p role="status">{withBold(lesson.sentence)}</p>
      <Button kind="quiet" size="small" aria-label={t`Skip the guided round`} onClick={skip}>
        {t({ message: "Skip", context: "the guided round" })}
      </Button>
    </div>
  );
}
