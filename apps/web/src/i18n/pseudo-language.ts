import type { Messages } from "@lingui/core";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒğĥíĵķłɱñóþɋřšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶŁṀÑÓÞɊŘŠŢÚṼŴẊÝŽ";

/** A compiled message is text, or a list of texts and `[name, kind, choices]`. */
export type Compiled = string | (string | [name: string, kind?: string, choices?: unknown])[];

/** Doubling each vowel makes text over a third longer, as German is. */
function accented(text: string): string {
  return text.replace(/<\/?b>|[a-z]/gi, (letter) =>
    letter.length > 1
      ? letter
      : ACCENTED.charAt(PLAIN.indexOf(letter)).repeat(/[aeiou]/.test(letter) ? 2 : 1),
  );
}

function rewritten(message: Compiled): Compiled {
  if (typeof message === "string") return accented(message);
  return message.map((token) => {
    if (typeof token === "string") return accented(token);
    const [name, kind, choices] = token;
    return choices && typeof choices === "object"
      ? [name, kind, inPseudoLanguage(choices as Messages)]
      : token;
  });
}

export function inPseudoLanguage(messages: Messages): Messages {
  const entries = Object.entries(messages).map(([id, message]) => [
    id,
    // A plural's choices hold its offset too.
    id === "offset" ? message : rewritten(message as Compiled),
  ]);
  return Object.fromEntries(entries);
}
