import { msg, plural, t } from "@lingui/core/macro";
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

export const FACES: Readonly<Record<Reaction, string>> = { clap, laugh, wow, think, oops, heart };

export const REACTION_NAMES = {
  clap: msg`Well played`,
  laugh: msg`Ha ha`,
  wow: msg`Wow`,
  think: msg`Hmm`,
  oops: msg`Oops`,
  heart: msg`Love it`,
};

export function ChatLineText({ line }: { readonly line: ChatLine }): VNode {
  return (
    <span class={`said said-${line.channel}`}>
      {line.channel === "spectators" && <Icon svg={eye} label={t`To spectators only`} />}
      <bdi class="said-name" translate={false}>
        {line.name}
      </bdi>{" "}
      <Said {...line} />
    </span>
  );
}

/** The browser may translate it: whoever has the page translated wants to understand their friends too. */
export function Said({ text, reaction, count }: Pick<ChatLine, "text" | "reaction" | "count">): VNode {
  if (!reaction) return <bdi>{text}</bdi>;
  return (
    <>
      <Icon class="said-face" svg={FACES[reaction]} label={t(REACTION_NAMES[reaction])} />
      {count && <b> {plural(count - 1, { one: "and # other", other: "and # others" })}</b>}
    </>
  );
}
