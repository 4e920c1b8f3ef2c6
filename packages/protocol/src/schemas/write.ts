import type { Schema } from "@colyseus/schema";
import type { SchemaClass } from "./shape.ts";

type Fields = Record<string, unknown>;

interface Field {
  readonly name: string;
  readonly list: boolean;
  /** The class of the field, or of its items. Absent for primitives. */
  readonly child?: SchemaClass;
}

interface Declared {
  readonly name: string;
  readonly type: string | SchemaClass | { readonly array: string | SchemaClass };
}

const NOTHING: Fields = {};
const plans = new Map<unknown, readonly Field[]>();

function fieldsOf(target: Schema): readonly Field[] {
  let plan = plans.get(target.constructor);
  if (!plan) {
    const key = (Symbol as SymbolConstructor & { metadata: symbol }).metadata;
    const metadata = Reflect.get(target.constructor, key) as Record<number, Declared>;
    plan = Object.values(metadata).map(({ name, type }) => {
      const item = typeof type === "object" ? type.array : type;
      return { name, list: typeof type === "object", child: typeof item === "function" ? item : undefined };
    });
    plans.set(target.constructor, plan);
  }
  return plan;
}

/**
 * Makes a schema equal to `next`, given that it equals `previous`, touching only what differs.
 * Values are copied in and instances never move, so no refId can follow a hidden card.
 */
export function writeView(target: Schema, next: object, previous: object = NOTHING): void {
  const fields = target as unknown as Fields;
  for (const { name, list, child } of fieldsOf(target)) {
    const value = (next as Fields)[name];
    const old = (previous as Fields)[name];
    if (value === old) continue;
    if (value === undefined || !(list || child)) {
      fields[name] = value;
    } else if (list) {
      // Replacing a viewed array would leave its owner with an empty one, so it changes in place.
      fields[name] ??= [];
      if (child) writeSchemas(fields[name] as Schema[], child, value as object[], (old ?? []) as object[]);
      else writePrimitives(fields[name] as unknown[], value as unknown[], (old ?? []) as unknown[]);
    } else if (child) {
      if (old === undefined) fields[name] = filled(child, value as object);
      else writeView(fields[name] as Schema, value as object, old as object);
    }
  }
}

function filled(Class: SchemaClass, value: object): Schema {
  const instance = new Class();
  writeView(instance, value);
  return instance;
}

function writeSchemas(target: Schema[], Class: SchemaClass, next: object[], previous: object[]): void {
  for (let extra = previous.length - next.length; extra > 0; extra--) target.pop();
  for (let index = 0; index < next.length; index++) {
    const item = next[index] as object;
    if (index >= previous.length) target.push(filled(Class, item));
    else if (item !== previous[index]) writeView(target[index] as Schema, item, previous[index]);
  }
}

function writePrimitives(target: unknown[], next: unknown[], previous: unknown[]): void {
  const removed = previous.length - next.length;
  if (removed > 0) {
    let start = 0;
    while (start < next.length && next[start] === previous[start]) start++;
    // Taking one run out of a hand costs one operation, where shifting the rest down would resend them all.
    let end = start;
    while (end < next.length && next[end] === previous[end + removed]) end++;
    if (end === next.length) {
      target.splice(start, removed);
      return;
    }
    for (let extra = removed; extra > 0; extra--) target.pop();
  }
  for (let index = 0; index < next.length; index++) {
    if (index >= previous.length) target.push(next[index]);
    else if (next[index] !== previous[index]) target[index] = next[index];
  }
}
