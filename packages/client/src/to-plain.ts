import { type ArraySchema, Metadata, Schema } from "@colyseus/schema";

const fieldNames = new WeakMap<object, readonly string[]>();

function fieldsOf({ constructor: Class }: Schema): readonly string[] {
  let names = fieldNames.get(Class);
  if (!names) {
    names = Object.keys(Metadata.getFields(Class));
    fieldNames.set(Class, names);
  }
  return names;
}

export function plainValue(value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (value instanceof Schema) return plain(value);
  const items = (value as ArraySchema).toArray();
  return typeof items[0] === "object" ? items.map(plain) : items;
}

/** What `toJSON` gives for a state made of schemas and arrays, in under half the time. */
export function plain(schema: Schema): object {
  const copy: Record<string, unknown> = {};
  for (const name of fieldsOf(schema)) {
    const value = (schema as unknown as typeof copy)[name];
    if (value !== undefined && value !== null) copy[name] = plainValue(value);
  }
  return copy;
}

/** Whether the same field of two states would give equal plain values. */
export function alike(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other)
    return (one ?? undefined) === (other ?? undefined);
  if (one instanceof Schema)
    return fieldsOf(one).every((name) => alike(Reflect.get(one, name), Reflect.get(other, name)));
  const items = (one as ArraySchema).toArray();
  const others = (other as ArraySchema).toArray();
  return items.length === others.length && items.every((item, index) => alike(item, others[index]));
}
