import { CODE_LENGTH, parseCode } from "@matchtable/protocol";

/** How much of a pasted message is read. */
export const PASTE_LENGTH = 2_000;

/** What a link to a table holds. */
export interface TableLink {
  readonly code: string;
  readonly watch?: boolean;
  readonly token?: string;
}

const LINK = /#\/(t|watch|seat)\/([a-z]+)(?:\/([\w-]+))?/i;

/** A Japanese keyboard gives full-width letters, writes a doubled consonant with っ, and N before a consonant as ん. */
function asTyped(text: string): string {
  const narrow = text.normalize("NFKC");
  const spelt = (n: string): string =>
    narrow.replace(/っ+(.)/g, (run, next) => next.repeat(run.length)).replaceAll("ん", n);
  return parseCode(spelt("N")) ?? parseCode(spelt("NN")) ?? narrow;
}

/** Finds the table in whatever was typed or pasted: a code, a link, or a whole message with either in it. */
export function tableIn(pasted: string): TableLink | undefined {
  // A chat app that wraps a link in its own escapes the signs in it.
  const text = asTyped(pasted.slice(0, PASTE_LENGTH)).replaceAll(/%23/g, "#").replaceAll(/%2F/gi, "/");
  const [, page = "", typed = "", token] = LINK.exec(text) ?? [];
  const linked = parseCode(typed);
  if (linked && /seat/i.test(page)) return { code: linked, token };
  if (linked) return { code: linked, watch: /watch/i.test(page) };
  const code = codeIn(text);
  return code ? { code } : undefined;
}

/** A word in capitals wins over one such as "hmmmmm". */
export function codeIn(text: string): string | undefined {
  const words = text.normalize("NFKC").split(/[^a-z\d]+/i);
  const halves = words.flatMap((word, index) =>
    word.length === CODE_LENGTH / 2 ? [word + (words[index + 1] ?? "")] : [],
  );
  const codes = [...words, ...halves].filter(parseCode);
  return parseCode(text) ?? parseCode(codes.find((code) => code === code.toUpperCase()) ?? codes[0] ?? "");
}
