import { t } from "@lingui/core/macro";
import type { MatchMastery, Move, QuizBoard } from "@matchtable/rules/match-mastery";
import { QUIZ } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import trophy from "~icons/fluent-emoji-flat/trophy";
import { Button, Countdown, Icon } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { useShrinkToFit } from "../../stage/use-shrink-to-fit.ts";
import { Flashcard } from "./flashcard.tsx";
import { describeMaster, describeTie } from "./history-lines.ts";
import { actorAt, alwaysIsolated, listOf, quoted } from "./phrases.ts";
import { Choices, Judgement, Marks, TypedAnswer } from "./quiz-forms.tsx";
import { SpeechSwitch } from "./speech-switch.tsx";
import "./quiz.css";

type QuizProps = TableProps<MatchMastery> & { readonly quiz: QuizBoard };

export function QuizPanel(props: QuizProps): VNode {
  const { quiz, view, seats, deadline, now, live, paused, slow, pending, play } = props;
  const { stage, name } = quiz;
  // The prompt stays through a pause, disabled, so that a half-typed answer is kept.
  const awaited =
    (play !== undefined || paused) && view.seat !== undefined && quiz.waiting.includes(view.seat);
  const send = (move: Move): void => void (pending || play?.(move));
  const due = Math.min(
    (slow ? undefined : quiz.due) ?? Number.POSITIVE_INFINITY,
    deadline ?? Number.POSITIVE_INFINITY,
  );
  const running = live && !paused && view.board.phase === "quiz";

  // Each new prompt takes the focus, unless the player is typing elsewhere, as in the chat.
  const panel = useRef<HTMLElement>(null);
  useShrinkToFit(panel);
  useEffect(() => {
    const focused = document.activeElement;
    if (!play || (focused !== document.body && !panel.current?.contains(focused))) return;
    (panel.current?.querySelector<HTMLElement>("input") ?? panel.current)?.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [stage, name, awaited, paused]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls under long text, so the keyboard must reach it.
    <section class="mm-quiz paper panel" aria-labelledby="mm-quiz-title" tabIndex={0} ref={panel}>
      <div class="mm-quiz-head">
        <h2 id="mm-quiz-title">{titleOf(quiz)}</h2>
        {running && (slow || stage !== "verdict") && Number.isFinite(due) && (
          <Countdown deadline={due} now={now} />
        )}
        {live && <SpeechSwitch />}
      </div>
      {stage === "gathering" ? <Tie {...props} /> : <Question {...props} />}
      {stage === "verdict" && <Marks quiz={quiz} seats={seats} />}
      {view.board.phase === "quiz" && awaited && (
        <fieldset class="mm-quiz-prompt" disabled={paused}>
          <Prompt {...props} send={send} />
        </fieldset>
      )}
      {view.board.phase === "quiz" && !awaited && <Waiting {...props} />}
    </section>
  );
}

function titleOf({ stage, number }: QuizBoard): string {
  if (stage === "gathering") return t`It’s a tie!`;
  return number <= QUIZ.questions
    ? t`Question ${number} of ${{ total: QUIZ.questions }}`
    : t`Knockout question ${{ number: number - QUIZ.questions }}`;
}

function Tie({ quiz, view, seats }: QuizProps): VNode {
  const names = seats.map(({ name }) => name);

  return (
    <>
      <Icon svg={trophy} class="mm-trophy" />
      <p class="mm-quiz-lead">
        {describeTie(
          quiz.contestants.map(({ seat }) => seat),
          names,
          view.seat,
        )}
      </p>
      <p>
        {t`${{ count: QUIZ.questions }} questions, answered in secret, then knockout questions if it is still level.`}{" "}
        {quiz.master === undefined
          ? t`The questions are multiple choice.`
          : describeMaster(actorAt(quiz.master, names, view.seat))}
      </p>
    </>
  );
}

function Question({ quiz, view }: QuizProps): VNode {
  const meanings = quiz.stage === "judging" ? (view.secret?.expected ?? []) : quiz.meanings;
  return (
    <div class="mm-question">
      {quiz.stage === "answering" && <p>{t`What does this mean?`}</p>}
      <Flashcard side="name" text={quiz.name} />
      {meanings.map((meaning) => (
        <Flashcard key={meaning} side="meaning" text={meaning} />
      ))}
    </div>
  );
}

function Prompt({ quiz, view, pending, send }: QuizProps & { send(move: Move): void }): VNode {
  const form = { pending, send };
  switch (quiz.stage) {
    case "answering":
      return quiz.choices.length > 0 ? (
        <Choices choices={quiz.choices} {...form} />
      ) : (
        <TypedAnswer key={quiz.name} {...form} />
      );
    case "judging":
      return <Judgement answer={view.secret?.answer ?? ""} {...form} />;
    default:
      return (
        <Button
          kind="primary"
          class="mm-onward"
          aria-disabled={pending}
          onClick={() => send({ type: "ready" })}
        >
          {quiz.stage === "gathering"
            ? t({ message: "Ready", context: "button" })
            : t({ message: "Next", context: "question" })}
        </Button>
      );
  }
}

function Waiting({ quiz, view, seats, paused }: QuizProps): VNode {
  const answer = quiz.stage === "verdict" ? undefined : view.secret?.answer;
  const undecided = answer === undefined && quiz.stage === "answering";
  return (
    <>
      {undecided && quiz.choices.length > 0 && (
        <ul class="mm-choices" aria-label={t`Meanings to choose from`}>
          {quiz.choices.map((choice) => (
            <li key={choice}>
              <Flashcard side="meaning" text={choice} />
            </li>
          ))}
        </ul>
      )}
      {answer !== undefined && <p class="mm-quiz-lead">{t`You answered ${{ text: quoted(answer) }}.`}</p>}
      <p class="hint">
        {paused
          ? t`The match is paused.`
          : t`Waiting for ${{ names: listOf(quiz.waiting.map((seat) => alwaysIsolated(seats[seat]?.name ?? ""))) }}.`}
      </p>
    </>
  );
}
