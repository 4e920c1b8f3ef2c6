import { t } from "@lingui/core/macro";
import { belongs, isBlank, REACTIONS, refusal } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import plane from "~icons/lucide/send-horizontal";
import { refusalText } from "../../i18n/index.ts";
import { IconButton, submitted, toast } from "../../kit/index.ts";
import { personAt } from "../../session/people.ts";
import { serverInfo } from "../../session/server.ts";
import type { WithSession } from "../../session/session.ts";
import { FACES, REACTION_NAMES } from "./chat-line.tsx";

/** The ways in which this person may speak, or why there are none. */
export function Composer({ session }: WithSession): VNode {
  const readersId = useId();
  const { state } = session.table.value;
  const { member } = session.client;
  const { chat } = state.settings;
  const silence = chat === "off" ? "chat-off" : personAt(state, member)?.muted && "muted";
  if (silence) return <p class="chat-note">{refusalText(refusal(silence).error)}</p>;

  const toEveryone = belongs(member, state);
  return (
    <>
      <fieldset class="chat-reactions" aria-label={t`Quick reactions`} aria-describedby={readersId}>
        {REACTIONS.map((reaction) => (
          <IconButton
            key={reaction}
            icon={FACES[reaction]}
            label={t(REACTION_NAMES[reaction])}
            onClick={() => session.say({ type: "react", reaction })}
          />
        ))}
      </fieldset>
      {chat === "on" && <TextBox session={session} toEveryone={toEveryone} describedBy={readersId} />}
      <p id={readersId} class="chat-readers">
        {chat === "reactions" && `${refusalText(refusal("chat-off.reactions").error)} `}
        {toEveryone ? t`Players and spectators see what you send.` : t`Only spectators see what you send.`}
      </p>
    </>
  );
}

interface TextBoxProps extends WithSession {
  readonly toEveryone: boolean;
  readonly describedBy: string;
}

function TextBox({ session, toEveryone, describedBy }: TextBoxProps): VNode {
  const input = useRef<HTMLInputElement>(null);

  async function say(event: SubmitEvent): Promise<void> {
    const text = submitted(event, "text");
    const box = input.current;
    if (!box || !text) return;
    box.value = "";
    if (isBlank(text)) return toast(t`That message is empty, so it was not sent.`);
    const reply = await session.say({ type: "chat", text });
    if (!reply.ok) box.value ||= text;
  }

  return (
    <form class="chat-form" onSubmit={say}>
      <input
        ref={input}
        class="input"
        name="text"
        dir="auto"
        aria-label={t({ message: "Message", context: "text box" })}
        aria-describedby={describedBy}
        placeholder={toEveryone ? t`Message the table` : t`Message other spectators`}
        maxLength={serverInfo.value?.limits.chatLength}
        autocomplete="off"
        enterKeyHint="send"
      />
      <IconButton kind="plain" type="submit" icon={plane} label={t`Send`} />
    </form>
  );
}
