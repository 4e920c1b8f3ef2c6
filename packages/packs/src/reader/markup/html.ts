import { Parser } from "htmlparser2";
import { PICTURE, SOUND } from "../media.ts";
import { lowered, raised } from "./exponents.ts";

interface OpenElement {
  readonly name: string;
  /** Its inline style, in lower case and without spaces. */
  readonly style: string;
  /** The text of each child so far. */
  readonly parts: string[];
}

/** The parser's work grows with the square of the nesting, and a card needs far fewer. */
const MOST_TAGS = 2000;
const UNSHOWN = /^(style|script|title|template|rp|annotation)$/;
const BLOCK = /^(br|hr|div|p|li|dt|dd|h[1-6]|pre|blockquote|table|caption|section|details|summary)$/;
const RAISED = /(vertical-align|font-variant-position):super|(^|;)top:-/;
const LOWERED = /(vertical-align|font-variant-position):sub|(^|;)bottom:-/;

/** The words that some HTML shows. The result is only ever used as text, so this need not be a sanitiser. */
export function htmlText(html: string): string {
  if (!/[<&]/.test(html) || html.split("<", MOST_TAGS + 1).length > MOST_TAGS) return html;
  const root: OpenElement = { name: "", style: "", parts: [] };
  const open: OpenElement[] = [];
  const add = (text: string): unknown => (open.at(-1) ?? root).parts.push(text);
  new Parser({
    onopentag: (name, { style = "" }) =>
      open.push({ name, style: style.toLowerCase().replace(/\s/g, ""), parts: [] }),
    ontext: add,
    onclosetag() {
      const element = open.pop();
      if (element) add(textOf(element));
    },
  }).end(html);
  return root.parts.join("");
}

function textOf({ name, style, parts }: OpenElement): string {
  if (UNSHOWN.test(name) || style.includes("display:none")) return "";
  const text = parts.join("");
  const children = (): string[] => parts.map((part) => part.trim()).filter(Boolean);
  switch (name) {
    case "img":
    case "svg":
    case "video":
      return PICTURE;
    case "audio":
      return SOUND;
    case "tr":
      return `\n${children().join(" | ")}\n`;
    case "ruby":
      return ` ${text}`;
    case "rt":
      return text.trim() && `[${text.trim()}]`;
    case "anki-mathjax":
      return `\\(${text}\\)`;
    case "msup":
    case "msub": {
      const [base = "", script = ""] = children();
      return base + (name === "msup" ? raised : lowered)(script);
    }
  }
  if (BLOCK.test(name)) return `\n${text}\n`;
  if (name === "sup" || (name !== "sub" && RAISED.test(style))) return raised(text);
  return name === "sub" || LOWERED.test(style) ? lowered(text) : text;
}
