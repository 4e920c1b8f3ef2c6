import type { ComponentChildren } from "preact";

/** Draws what a message has between <b> and </b> in bold. The rest stays text, whatever it holds. */
export function withBold(message: string, Tag: "b" | "strong" = "b"): ComponentChildren {
  return message.split(/<\/?b>/).map((part, index) => (index % 2 ? <Tag key={index}>{part}</Tag> : part));
}
