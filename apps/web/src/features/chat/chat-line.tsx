import type { ChatLine, Reaction } from "@matchtable/protocol";
import type { VNode } from "preact";
import clap from "~icons/fluent-emoji-flat/clapping-hands";
import wow from "~icons/fluent-emoji-flat/face-with-open-mouth";
import laugh from "~icons/fluent-emoji-flat/face-with-tears-of-joy";
import oops from "~icons/fluent-emoji-flat/grimacing-face";
import heart from "~icons/fluent-emoji-flat/red-heart";
import think from "~icons/fluent-emoji-flat/thinking-face";
import eye from "~icons/lucide/eye";
import { Icon } from "../../kit/index.ts";
import { chat } from "../../messages/chat.ts";

export const FACES: Readonly<Record<Reaction, string>> = { clap, laugh, wow, think, oops, heart };

export function ChatLineItem({ line }: { readonly line: ChatLine }): VNode {
  return (
    <li class={`said said-${line.channel}`}>
      {line.channel === "spectators" && <Icon svg={eye} label={chat.aside} />}
      <bdi class="said-name">{line.name}</bdi>{" "}
      {line.reaction ? (
        <Icon class="said-face" svg={FACES[line.reaction]} label={chat.reactions[line.reaction]} />
      ) : (
        <bdi>{line.text}</bdi>
      )}
    </li>
  );
}
