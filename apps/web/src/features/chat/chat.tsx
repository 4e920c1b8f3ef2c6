import { t } from "@lingui/core/macro";
import type { ChatLine } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import dots from "~icons/lucide/ellipsis";
import eyeOff from "~icons/lucide/eye-off";
import { named, withNames } from "../../i18n/index.ts";
import { Button, IconButton, listTarget, useArrowFocus } from "../../kit/index.ts";
import { Scrollback } from "../../kit/scrollback.tsx";
import type { WithSession } from "../../session/session.ts";
import { ChatLineText, Said } from "./chat-line.tsx";
import { Composer } from "./composer.tsx";
import { hiddenWriters, setHidden, shownLines } from "./hidden-people.ts";
import { LineMenu } from "./line-menu.tsx";
import "./chat.css";

export function Chat({ session }: WithSession): VNode {
  const empty = session.chat.value.length + session.unsent.value.length === 0;
  const { chat } = session.table.value.state.settings;
  const invitation = chat === "on" ? t`No messages yet. Say hello!` : t`No messages yet.`;
  return (
    <>
      <Scrollback label={t`Messages`} empty={empty && invitation}>
        <div>
          <Lines session={session} />
          {hiddenWriters(session).map(({ member, name }) => (
            <Button
              key={member}
              kind="quiet"
              class="chat-unhide"
              icon={eyeOff}
              onClick={() => setHidden(member, false)}
            >
              <span>{withNames(t`Show ${{ name: named(name) }}'s messages again`)}</span>
            </Button>
          ))}
        </div>
      </Scrollback>
      <Composer session={session} />
    </>
  );
}

function Lines({ session }: WithSession): VNode {
  const [chosen, choose] = useState<ChatLine>();
  const { isHost } = session.table.value;
  const lines = shownLines(session);
  const withMenu = lines.flatMap(({ member, seq }) =>
    isHost || member !== session.client.member ? seq : [],
  );
  const arrows = useArrowFocus(withMenu, listTarget(withMenu.length));
  return (
    <>
      <ol class="chat-lines" onKeyDown={arrows.onKeyDown}>
        {lines.map((line) => (
          <li key={line.seq}>
            <ChatLineText line={line} />
            {withMenu.includes(line.seq) && (
              <IconButton
                icon={dots}
                label={t`Options for ${{ name: line.name }}'s message`}
                {...arrows.propsAt(withMenu.indexOf(line.seq))}
                onClick={() => choose(line)}
              />
            )}
          </li>
        ))}
        {session.unsent.value.map((line, index) => (
          <li key={`unsent ${index}`} class="chat-unsent">
            <span class="said">
              <Said {...line} /> <small>{t`Sending…`}</small>
            </span>
          </li>
        ))}
      </ol>
      {chosen && <LineMenu session={session} line={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
