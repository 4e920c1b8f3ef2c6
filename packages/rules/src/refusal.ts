export type RefusalParams = Readonly<Record<string, string | number>>;

/** Why something was not done. `code` is stable and kebab-case, `message` is English, and `params` is what a translation needs. */
export interface Refusal {
  readonly error: {
    readonly code: string;
    readonly message: string;
    readonly params?: RefusalParams;
    /** The refusal that this one quotes. Its translation is the value of `{inner}`. */
    readonly inner?: Refusal["error"];
  };
}

/** For programs that use this package. Our own refusals come from a `catalogue`. */
export function refuse(code: string, message: string): Refusal {
  return { error: { code, message } };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "error" in value;
}

type Placeholder<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

type ValuesFor<Sentence> = [Placeholder<Sentence>] extends [never]
  ? []
  : [values: { readonly [Name in Placeholder<Sentence>]: Name extends "inner" ? Refusal : string | number }];

/** Makes the refusal with a key. One that takes no values is the same object every time. */
export interface Catalogue<Sentences> {
  <Key extends keyof Sentences>(key: Key, ...values: ValuesFor<Sentences[Key]>): Refusal;
  readonly sentences: Sentences;
}

/** The codes of a catalogue. */
export type CodeIn<Sentences> = keyof Sentences extends infer Key
  ? Key extends `${infer Code}.${string}`
    ? Code
    : Key
  : never;

/**
 * Each key is a code, or `code.reason` where one code has several causes; the reason is sent as a parameter.
 * A sentence is an ICU message with plain `{name}` arguments only. `{detail}` is a diagnostic in English, such as
 * zod's, so it is not sent as a parameter and its sentence is never translated. `{inner}` takes another refusal.
 */
export function catalogue<const Sentences extends Readonly<Record<string, string>>>(
  sentences: Sentences,
): Catalogue<Sentences> {
  const make = (key: string, given: object = {}): Refusal => {
    const [code, reason] = key.split(".") as [string, string?];
    const { inner, ...values } = given as RefusalParams & { inner?: Refusal };
    const words: Record<string, unknown> = { ...values, inner: inner?.error.message };
    const message = (sentences[key] as string).replace(/\{(\w+)\}/g, (_, name) => String(words[name]));
    const { detail: _, ...params }: RefusalParams = reason ? { ...values, reason } : values;
    const hasParams = Object.keys(params).length > 0;
    return { error: { code, message, ...(hasParams && { params }), ...(inner && { inner: inner.error }) } };
  };
  // Bots ask for thousands of refusals a move, so those without values are made once.
  const fixed = new Map(Object.keys(sentences).map((key) => [key, make(key)]));
  const refusal = (key: string, values?: object): Refusal | undefined =>
    values ? make(key, values) : fixed.get(key);
  return Object.assign(refusal, { sentences }) as unknown as Catalogue<Sentences>;
}

/** The catalogue key of a refusal, which is also the id of its translations. */
export function refusalKey({ code, params }: Refusal["error"]): string {
  return params?.reason === undefined ? code : `${code}.${params.reason}`;
}
