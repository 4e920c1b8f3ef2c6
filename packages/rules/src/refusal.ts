export type RefusalParams = Readonly<Record<string, string | number>>;

/** Why something was not done. `code` is stable and kebab-case, `message` is English, and `params` is what a translation needs. */
export interface Refusal {
  readonly error: { readonly code: string; readonly message: string; readonly params?: RefusalParams };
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
  : [values: Readonly<Record<Placeholder<Sentence>, string | number>>];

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
 * zod's, so it is not sent as a parameter and its sentence is never translated.
 */
export function catalogue<const Sentences extends Readonly<Record<string, string>>>(
  sentences: Sentences,
): Catalogue<Sentences> {
  const make = (key: string, values: RefusalParams = {}): Refusal => {
    const [code, reason] = key.split(".") as [string, string?];
    const message = (sentences[key] as string).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
    const { detail: _, ...params } = reason ? { ...values, reason } : values;
    return { error: Object.keys(params).length > 0 ? { code, message, params } : { code, message } };
  };
  // Bots ask for thousands of refusals a move, so those without values are made once.
  const fixed = new Map(Object.keys(sentences).map((key) => [key, make(key)]));
  const refusal = (key: string, values?: RefusalParams): Refusal | undefined =>
    values ? make(key, values) : fixed.get(key);
  return Object.assign(refusal, { sentences }) as unknown as Catalogue<Sentences>;
}

/** The catalogue key of a refusal, which is also the id of its translations. */
export function refusalKey({ code, params }: Refusal["error"]): string {
  return params?.reason === undefined ? code : `${code}.${params.reason}`;
}
