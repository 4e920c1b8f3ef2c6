import type { NOTICES } from "./notices.ts";

export type NoticeKey = keyof typeof NOTICES;

/** A number, an id, the user's own text, a label from the catalogue, or a list of items from it. */
type Param = string | number | Notice | readonly Notice[];

/** Something to tell the user, in no language yet. Where its key is `code.reason`, the reason is a parameter. */
export interface Notice {
  readonly code: string;
  readonly params: { readonly [name: string]: Param };
}

/** The reasons that the catalogue has for a code. */
export type ReasonFor<Code extends string, Key = NoticeKey> = Key extends `${Code}.${infer Reason}`
  ? Reason
  : never;

/** The argument that opens this text. A branch of a plural or a select has a space in it, and so is none. */
type Argument<Text> = Text extends `${infer Inside}}${string}`
  ? Exclude<Inside extends `${infer Name},${string}` ? Name : Inside, `${string} ${string}`>
  : never;
type Arguments<Message> = Message extends `${string}{${infer Rest}`
  ? Argument<Rest> | Arguments<Rest>
  : never;
type ParamsFor<Key extends NoticeKey, Names extends string = Arguments<(typeof NOTICES)[Key]>> = [
  Names,
] extends [never]
  ? []
  : [params: Readonly<Record<Names, Param>>];

export function notice<Key extends NoticeKey>(key: Key, ...[params]: ParamsFor<Key>): Notice {
  const [code, reason] = key.split(".") as [string, string?];
  return { code, params: { ...params, ...(reason && { reason }) } };
}

/** The start of someone's text on one line, with nothing in it that a terminal would obey. */
export function excerpt(text: string): string {
  const letters = [...text.slice(0, 100).replace(/[\s\p{Cc}]+/gu, " ")];
  return letters.slice(0, 40).join("") + (letters.length > 40 ? "…" : "");
}

/** The first few items, and how many more there are. */
export function shortList(items: readonly Notice[]): readonly Notice[] {
  return items.length > 5 ? [...items.slice(0, 4), notice("item.more", { count: items.length - 4 })] : items;
}

export function quotedList(names: readonly string[]): readonly Notice[] {
  return shortList(names.map((name) => notice("item.name", { name: excerpt(name) })));
}
