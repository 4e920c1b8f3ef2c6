export interface Separator {
  /** One of `SEPARATOR_NAMES`, or the text itself. */
  readonly name: string;
  /**
   * The ways that it is written, clearest first, each with how strongly it suggests a separator and not
   * punctuation: a program writes "a,b" where a person writes "a, b".
   */
  readonly forms: readonly (readonly [pattern: RegExp, strength: number])[];
  /** The character, for those that spreadsheets write with CSV's quoting. */
  readonly delimiter?: string;
}

const NAMED = {
  tab: { delimiter: "\t", forms: [[/\t/, 2.5]] },
  comma: {
    delimiter: ",",
    forms: [
      [/(?<!\d),(?! )|,(?![ \d])/, 1.2],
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
      [/(?<!\d)[–—―－]+|[–—―－](?!\d)|--/, 0.95],
      [/[-‐-―−]\s|\s[-‐-―−]/, 0.9],
      [/[-‐-―−]/, 0.6],
    ],
  },
  colon: {
    forms: [
      [/:\s|：/, 1],
      [/(?<!\d):(?!\/\/)|:(?![\d/])/, 0.95],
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
export function formIn(line: string, { forms }: Separator): Separator["forms"][number] | undefined {
  return forms.find(([pattern]) => pattern.test(line));
}
