import type { SchemaClass } from "./shape.ts";

export type Primitive = "string" | "number" | "boolean";

/** A declared field of a schema. */
export interface Field {
  readonly name: string;
  readonly index: number;
  readonly list: boolean;
  /** The type of the field, or of its items. */
  readonly type: Primitive | SchemaClass;
  /** Whether it is a `.view()` field, or has one anywhere within it. */
  readonly viewed: boolean;
}

interface Declared {
  readonly name: string;
  readonly index: number;
  readonly type: Field["type"] | { readonly array: Field["type"] };
  readonly tag?: number;
}

/** The plain object that a schema stands for. */
export type Values = Record<string, unknown>;

export const NO_VALUES: Readonly<Values> = {};
export const NO_ITEMS: readonly never[] = [];

const known = new Map<unknown, readonly Field[]>();

export function fieldsOf(Class: object): readonly Field[] {
  let fields = known.get(Class);
  if (!fields) {
    const key = (Symbol as SymbolConstructor & { metadata: symbol }).metadata;
    const metadata = Reflect.get(Class, key) as Record<number, Declared>;
    fields = Object.values(metadata).map(({ name, index, type: declared, tag }) => {
      const type = typeof declared === "object" ? declared.array : declared;
      const viewed =
        tag !== undefined || (typeof type === "function" && fieldsOf(type).some((field) => field.viewed));
      return { name, index, list: typeof declared === "object", type, viewed };
    });
    known.set(Class, fields);
  }
  return fields;
}

/**
 * Where a shorter list lacks items of the one before it: at their place if they were one run, or else at its end.
 * Taking one card out of a hand then costs one operation, where shifting the rest down would resend them all.
 */
export function removedAt(next: readonly unknown[], previous: readonly unknown[]): number {
  const removed = previous.length - next.length;
  let start = 0;
  while (start < next.length && next[start] === previous[start]) start++;
  let end = start;
  while (end < next.length && next[end] === previous[end + removed]) end++;
  return end === next.length ? start : next.length;
}
