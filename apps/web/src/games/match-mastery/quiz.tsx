import type { Seat } from "@matchtable/rules";
import type { MatchMastery, Move, QuizBoard } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import trophy from "~icons/fluent-emoji-flat/trophy";
import { Button, Countdown, Icon } from "../../kit/index.ts";
import { type Actor, mastery } from "../../messages/match-mastery.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { actor, alwaysIsolated, quoted } from "./describe.ts";
import { Flashcard } from "./flashcard.tsx";
import { Choices, Judgement, Marks, TypedAnswer } from "./quiz-forms.tsx";
import { SpeechSwitch } from "./speech-switch.tsx";
import "./quiz.css";

const text = mastery.quiz;

type QuizProps = TableProps<MatchMastery> & { readonly quiz: QuizBoard };

export function QuizPanel(props: QuizProps): VNode {
  const { quiz, view, seats, deadline, now, live, pending, play } = props;
  const { stage, number, name } = quiz;
  const awaited = play !== undefined && view.seat !== undefined && quiz.waiting.includes(view.seat);
  const send = (move: Move): void => void (pending || play?.(move));
  const due = Math.min(quiz.due ?? Number.POSITIVE_INFINITY, deadline ?? Number.POSITIVE_INFINITY);
  const running = live && view.board.phase === "quiz";

  // Each new prompt takes the focus, unless the player is typing elsewhere, as in the chat.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    if (!play || (focused !== document.body && !panel.current?.contains(focused))) return;
    (panel.current?.querySelector<HTMLElement>("input") ?? panel.current)?.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [stage, name, awaited]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls under long text, so the keyboard must reach it.
    <section class="mm-quiz paper panel" aria-labelledby="mm-quiz-title" tabIndex={0} ref={panel}>
      <div class="mm-quiz-head">
        <h2 id="mm-quiz-title">{stage === "gathering" ? text.tie : text.question(number)}</h2>
        {running && stage !== "verdict" && Number.isFinite(due) && <Countdown deadline={due} now={now} />}
        {live && <SpeechSwitch />}
      </div>
      {stage === "gathering" ? <Tie {...props} /> : <Question {...props} />}
      {stage === "verdict" && <Marks quiz={quiz} seats={seats} />}
      {view.board.phase === "quiz" && (awaited ? <Prompt {...props} send={send} /> : <Waiting {...props} />)}
    </section>
  );
}

function Tie({ quiz, view, seats }: QuizProps): VNode {
  const names = seats.map(({ name }) => name);
  const who = (seat: Seat): Actor => actor(seat, names, view.seat);
  return (
    <>
      <Icon svg={trophy} class="mm-trophy" />
      <p class="mm-quiz-lead">{mastery.events.tied(quiz.contestants.map(({ seat }) => who(seat)))}</p>
      <p>
        {text.format}{" "}
        {quiz.master === undefined ? text.multipleChoice : mastery.events.master(who(quiz.master))}
      </p>
    </>
  );
}

function Question({ quiz, view }: QuizProps): VNode {
  const meanings = quiz.stage === "judging" ? (view.secret?.expected ?? []) : quiz.meanings;
  return (
    <div class="mm-question">
      {quiz.stage === "answering" && <p>{text.ask}</p>}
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
          {quiz.stage === "gathering" ? text.ready : text.next}
        </Button>
      );
  }
}

function Waiting({ quiz, view, seats }: QuizProps): VNode {
  const answer = quiz.stage === "verdict" ? undefined : view.secret?.answer;
  const undecided = answer === undefined && quiz.stage === "answering";
  return (
    <>
      {undecided && quiz.choices.length > 0 && (
        <ul class="mm-choices" aria-label={text.choices}>
          {quiz.choices.map((choice) => (
            <li key={choice}>
              <Flashcard side="meaning" text={choice} />
            </li>
          ))}
        </ul>
      )}
      {answer !== undefined && <p class="mm-quiz-lead">{text.answered(quoted(answer))}</p>}
      <p class="hint">
        {text.waitingFor(quiz.waiting.map((seat) => alwaysIsolated(seats[seat]?.name ?? "")))}
      </p>
    </>
  );
}
