import { READER_LIMITS } from "../limits.ts";

/** With `notInNumbers`, a mark between two digits does not count, as in "1,5" or "9:30". */
export type Form = readonly [pattern: RegExp, strength: number, notInNumbers?: "notInNumbers"];

export interface Separator {
  /** One of `SEPARATOR_NAMES`, or the text itself. */
  readonly name: string;
  /**
   * The ways that it is written, clearest first, each with how strongly it suggests a separator and not
   * punctuation: a program writes "a,b" where a person writes "a, b".
   */
  readonly forms: readonly Form[];
  /** The character, for those that spreadsheets write with CSV's quoting. */
  readonly delimiter?: string;
}

const NAMED = {
  tab: { delimiter: "\t", forms: [[/\t/, 2.5]] },
  comma: {
    delimiter: ",",
    forms: [
      [/,(?! )/, 1.2, "notInNumbers"],
      [/,/, 0.8],
    ],
  },
  semicolon: {
    delimiter: ";",
    forms: [
      [/;(?! )/, 1.3],
      [/;/, 0.9],
    ],
  },
  pipe: { delimiter: "|", forms: [[/\|/, 1.25]] },
  dash: {
    forms: [
      [/\s[-‐-―−－]{1,3}\s/, 1.15],
      [/[–—―－]+|--/, 0.95, "notInNumbers"],
      [/[-‐-―−]\s|\s[-‐-―−]/, 0.9],
      [/[-‐-―−]/, 0.6],
    ],
  },
  colon: {
    forms: [
      [/:\s|：/, 1],
      [/:(?!\/\/)/, 0.95, "notInNumbers"],
    ],
  },
  equals: {
    forms: [
      [/\s[=＝]\s/, 1.18],
      [/[=＝]/, 1],
    ],
  },
  space: {
    forms: [
      [/\s{2,}|\u3000/, 0.85],
      [/\s/, 0],
    ],
  },
} as const satisfies Record<string, Omit<Separator, "name">>;

export type SeparatorName = keyof typeof NAMED;
export const SEPARATOR_NAMES = Object.keys(NAMED) as readonly SeparatorName[];

/** People who type a list often mix these. */
export const TYPED = ["dash", "equals", "colon"].map(separatorFor);

/** The separator with this name, or the one that is this text. */
export function separatorFor(nameOrText: string): Separator {
  const name = SEPARATOR_NAMES.find((name) => {
    const named: Omit<Separator, "name"> = NAMED[name];
    return name === nameOrText || named.delimiter === nameOrText;
  });
  if (name) return { name, ...NAMED[name] };
  const pattern = new RegExp(nameOrText.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const strength = nameOrText.length > 1 || /[→⇒↔]/.test(nameOrText) ? 1.1 : 0.9;
  return { name: nameOrText, forms: [[pattern, strength]] };
}

/** The clearest form of the separator in a line. */
export function formIn(line: string, { forms }: Separator): Form | undefined {
  return forms.find((form) => markIn(line, form) !== undefined);
}

/** What comes before the first mark of this form, the mark, and the rest of the line. */
export function markIn(line: string, [pattern, , notInNumbers]: Form): [string, string, string] | undefined {
  for (let from = 0, found = pattern.exec(line); found; found = pattern.exec(line.slice(from))) {
    const start = from + found.index;
    from = start + found[0].length;
    if (!notInNumbers || !/\d\d/.test(`${line[start - 1]}${line[from]}`))
      return [line.slice(0, start), found[0], line.slice(from)];
  }
  return undefined;
}

/** The first `most` pieces of a line between the marks of this form. */
export function splitAt(
  line: string,
  form: Form | undefined,
  most: number = READER_LIMITS.columns,
): string[] {
  const pieces: string[] = [];
  for (let rest: string | undefined = line; rest !== undefined && pieces.length < most; ) {
    const found: readonly string[] = (form && markIn(rest, form)) ?? [rest];
    pieces.push(found[0] as string);
    rest = found[2];
  }
  return pieces;
}
