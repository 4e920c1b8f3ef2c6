import { t } from "@lingui/core/macro";
import { REACTIONS } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import plane from "~icons/lucide/send-horizontal";
import { IconButton, submitted } from "../../kit/index.ts";
import { Scrollback } from "../../kit/scrollback.tsx";
import { serverInfo } from "../../session/server.ts";
import type { WithSession } from "../../session/session.ts";
import { ChatLineItem, FACES, REACTION_NAMES } from "./chat-line.tsx";
import "./chat.css";

export function Chat({ session }: WithSession): VNode {
  const input = useRef<HTMLInputElement>(null);
  const lines = session.chat.value;
  const seated = session.table.value.seat !== undefined;

  async function say(event: SubmitEvent): Promise<void> {
    const text = submitted(event, "text");
    const box = input.current;
    if (!box || !text.trim()) return;
    box.value = "";
    const reply = await session.send({ type: "chat", text });
    if (!reply.ok) box.value ||= text;
  }

  return (
    <>
      <Scrollback label={t`Messages`} empty={lines.length === 0 && t`No messages yet. Say hello!`}>
        <ol class="chat-lines">
          {lines.map((line) => (
            <ChatLineItem key={line.seq} line={line} />
          ))}
        </ol>
      </Scrollback>
      <fieldset class="chat-reactions" aria-label={t`Quick reactions`}>
        {REACTIONS.map((reaction) => (
          <IconButton
            key={reaction}
            icon={FACES[reaction]}
            label={t(REACTION_NAMES[reaction])}
            onClick={() => session.send({ type: "react", reaction })}
          />
        ))}
      </fieldset>
      <form class="chat-form" onSubmit={say}>
        <input
          ref={input}
          class="input"
          name="text"
          dir="auto"
          aria-label={t({ message: "Message", context: "text box" })}
          placeholder={seated ? t`Message the table` : t`Message other spectators`}
          maxLength={serverInfo.value?.limits.chatLength}
          autocomplete="off"
          enterKeyHint="send"
        />
        <IconButton kind="plain" type="submit" icon={plane} label={t`Send`} />
      </form>
    </>
  );
}
