import { t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import { ANSWER_LENGTH, type Move, type QuizBoard } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import cross from "~icons/lucide/x";
import { Avatar, Button, Icon } from "../../kit/index.ts";
import { CardWords } from "../../stage/card-words.tsx";
import { useChoiceKeys } from "../../stage/choice-keys.ts";
import { CardText, cardClass } from "./flashcard.tsx";

interface FormProps {
  readonly pending: boolean;
  send(move: Move): void;
}

export function Choices({
  choices,
  pending,
  send,
}: FormProps & { readonly choices: readonly string[] }): VNode {
  const onKeyDown = useChoiceKeys();
  return (
    <ul class="mm-choices" aria-label={t`Meanings to choose from`} onKeyDown={onKeyDown}>
      {choices.map((choice) => (
        <li key={choice}>
          <button
            type="button"
            class={cardClass({ side: "meaning", text: choice })}
            aria-disabled={pending}
            onClick={() => send({ type: "answer", text: choice })}
          >
            <CardText text={choice} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function TypedAnswer({ pending, send }: FormProps): VNode {
  const [typed, setTyped] = useState("");
  const blank = typed.trim() === "";
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!blank) send({ type: "answer", text: typed });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t`Your answer`}
        <input
          class="input"
          dir="auto"
          value={typed}
          placeholder={t`Your own words will do.`}
          maxLength={ANSWER_LENGTH}
          autocomplete="off"
          enterKeyHint="send"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="mm-quiz-buttons">
        <Button aria-disabled={pending} onClick={() => send({ type: "pass" })}>
          {t`I don’t know`}
        </Button>
        <Button type="submit" kind="primary" aria-disabled={pending || blank}>
          {t({ message: "Answer", context: "button" })}
        </Button>
      </div>
    </form>
  );
}

export function Judgement({ answer, pending, send }: FormProps & { readonly answer: string }): VNode {
  const onKeyDown = useChoiceKeys();
  return (
    <>
      {/* A live region, because the next answer takes this one's place. */}
      <div role="status">
        <p class="hint">{t`A player answered`}</p>
        <p class="mm-given" dir="auto">
          {answer}
        </p>
      </div>
      <p class="mm-quiz-lead">{t`Does it mean the same?`}</p>
      <div
        class="mm-quiz-buttons"
        role="toolbar"
        aria-label={t`Does it mean the same?`}
        data-subject={answer}
        onKeyDown={onKeyDown}
      >
        <Button icon={cross} aria-disabled={pending} onClick={() => send({ type: "judge", right: false })}>
          {t({ message: "Wrong", context: "answer" })}
        </Button>
        <Button icon={tick} aria-disabled={pending} onClick={() => send({ type: "judge", right: true })}>
          {t({ message: "Right", context: "answer" })}
        </Button>
      </div>
      <Button kind="quiet" aria-disabled={pending} onClick={() => send({ type: "pass" })}>
        {t`Switch to multiple choice`}
      </Button>
    </>
  );
}

export function Marks({
  quiz,
  seats,
}: {
  readonly quiz: QuizBoard;
  readonly seats: readonly SeatInfo[];
}): VNode {
  return (
    <ul class="mm-marks">
      {quiz.contestants.map(({ seat, answer, right }) => {
        const info = seats[seat];
        if (!info || right === undefined) return null;
        return (
          <li key={seat} class={right ? "mm-right" : "mm-wrong"}>
            <Avatar seat={seat} info={info} />
            <span>
              <bdi class="mm-marks-name">{info.name}</bdi>
              {answer === undefined ? (
                <em>{t`No answer`}</em>
              ) : (
                <span dir="auto">
                  <CardWords text={answer} />
                </span>
              )}
            </span>
            <Icon
              svg={right ? tick : cross}
              label={
                right
                  ? t({ message: "Right", context: "answer" })
                  : t({ message: "Wrong", context: "answer" })
              }
            />
          </li>
        );
      })}
    </ul>
  );
}
