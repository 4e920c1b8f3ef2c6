import { t } from "@lingui/core/macro";
import type { ChatLine } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce, useTimeout } from "../../kit/index.ts";
import type { Session, WithSession } from "../../session/session.ts";
import { playSound } from "../../stage/sounds.ts";
import { ChatLineText, REACTION_NAMES } from "./chat-line.tsx";
import { shownLines } from "./hidden-people.ts";

const BUBBLE_MS = 4_500;
const BUBBLES = 2;

/** Other people's lines that are not in `known`. A rejoin brings copies, so lines are told apart by number. */
function fresh(session: Session, known: readonly ChatLine[]): readonly ChatLine[] {
  return shownLines(session).filter(
    (line) => line.member !== session.client.member && !known.some(({ seq }) => seq === line.seq),
  );
}

export function useUnread(session: Session, showing: boolean): number {
  const read = useRef(session.chat.value);
  if (showing) read.current = session.chat.value;
  return fresh(session, read.current).length;
}

/** Reads new lines out and, unless `muted` because the chat is in sight, floats them over the table. */
export function ChatBubbles({ session, muted }: WithSession & { readonly muted: boolean }): VNode {
  const lines = session.chat.value;
  const heard = useRef(lines);
  const [bubbles, setBubbles] = useState<readonly number[]>([]);

  useEffect(() => {
    const news = fresh(session, heard.current);
    heard.current = session.chat.peek();
    if (news.length === 0) return;
    for (const { name, text = "", reaction } of news)
      announce(t`${name} says: ${{ text: reaction ? t(REACTION_NAMES[reaction]) : text }}`);
    playSound("chat");
    if (!muted) setBubbles([...bubbles, ...news.map(({ seq }) => seq)].slice(-BUBBLES));
  }, [lines]);

  useTimeout(() => setBubbles([]), bubbles.length > 0 ? BUBBLE_MS : undefined, bubbles);

  // Looked up afresh, so that a line that is deleted goes at once.
  const floating = muted ? [] : shownLines(session).filter(({ seq }) => bubbles.includes(seq));
  return (
    <ul class="chat-bubbles paper" aria-hidden="true">
      {floating.map((line) => (
        <li key={line.seq}>
          <ChatLineText line={line} />
        </li>
      ))}
    </ul>
  );
}
