export interface Cloze {
  /** The sentence with a gap for each deletion. */
  readonly gapped: string;
  /** What fills the gaps. */
  readonly answer: string;
  /** The sentence with its gaps filled. */
  readonly whole: string;
}

/** `{{c1::` opens a deletion, and `{{c1,2::` one that several cards share. */
const TOKEN = /(\{\{c\d{1,3}(?:,\d{1,3}){0,20}::|::|\}\}|[{}])/;
const GAP = "[…]";

/** Undefined for a text with no deletion. One inside another is part of the outer one's answer. */
export function readCloze(text: string): Cloze | undefined {
  if (!text.includes("{{c")) return undefined;
  const tokens = text.split(TOKEN);
  if (!tokens.some(isOpening)) return undefined;
  // A formula's own braces may end in "}}", but a card about braces need not pair them.
  const paired = text.split("{").length === text.split("}").length;

  const open: { text: string; inHint: boolean; braces: number }[] = [];
  const answers: string[] = [];
  let [gapped, whole] = ["", ""];
  const add = (piece: string): void => {
    const inner = open.at(-1);
    if (!inner) [gapped, whole] = [gapped + piece, whole + piece];
    else if (!inner.inHint) inner.text += piece;
  };
  const close = (): void => {
    const answer = open.pop()?.text ?? "";
    if (open.length > 0) add(answer);
    else {
      [gapped, whole] = [gapped + GAP, whole + answer];
      answers.push(answer.trim());
    }
  };

  let closing = false;
  for (const token of tokens.flatMap((piece) => (piece === "}}" ? ["}", "}"] : piece || []))) {
    const inner = open.at(-1);
    const ends = token === "}" && inner?.braces === 0;
    if (closing && !ends) add("}");
    if (ends) {
      if (closing) close();
    } else if (isOpening(token)) open.push({ text: "", inHint: false, braces: 0 });
    else if (inner && token === "::") inner.inHint = true;
    else {
      if (inner && paired) inner.braces += Number(token === "{") - Number(token === "}");
      add(token);
    }
    closing = ends && !closing;
  }
  while (open.length > 0) close();
  return { gapped, answer: answers.join(", "), whole };
}

function isOpening(token: string): boolean {
  return token.startsWith("{{c");
}
