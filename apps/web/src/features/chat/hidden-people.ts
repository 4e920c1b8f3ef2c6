import type { ChatLine } from "@matchtable/protocol";
import { persisted } from "../../kit/index.ts";
import type { Session } from "../../session/session.ts";

const KEPT = 200;

/** The members whose chat this browser does not show, oldest first. Nobody else knows of it. */
const hidden = persisted<readonly string[]>("hidden-chat", []);

export function setHidden(member: string, hide: boolean): void {
  const others = hidden.peek().filter((other) => other !== member);
  hidden.value = hide ? [...others, member].slice(-KEPT) : others;
}

export function shownLines(session: Session): readonly ChatLine[] {
  return session.chat.value.filter(({ member }) => !hidden.value.includes(member));
}

/** One line of each hidden person who has written here. */
export function hiddenWriters(session: Session): readonly ChatLine[] {
  return hidden.value.flatMap((member) => session.chat.value.find((line) => line.member === member) ?? []);
}
