import type { Schema } from "@colyseus/schema";
import { type Field, fieldsOf, NO_ITEMS, NO_VALUES, removedAt, type Values } from "./fields.ts";
import type { SchemaClass } from "./shape.ts";

/**
 * Makes a schema's fields equal to `next`, given that they equal `previous`, touching only what differs.
 * Values are copied in and instances never move, so no refId can follow a hidden card.
 */
export function writeView(
  target: Schema,
  next: object,
  previous: object = NO_VALUES,
  fields: readonly Field[] = fieldsOf(target.constructor),
): void {
  const values = target as unknown as Values;
  for (const { name, list, type } of fields) {
    const value = (next as Values)[name];
    const old = (previous as Values)[name];
    if (value === old) continue;
    if (list && value !== undefined) {
      // Replacing a viewed array would leave its owner with an empty one, so it changes in place.
      values[name] ??= [];
      const [items, before] = [value as object[], (old ?? NO_ITEMS) as object[]];
      if (typeof type === "string") writePrimitives(values[name] as unknown[], items, before);
      else writeSchemas(values[name] as Schema[], type, items, before);
    } else if (value === undefined || typeof type === "string") {
      values[name] = value;
    } else if (old === undefined) {
      values[name] = filled(type, value as object);
    } else {
      writeView(values[name] as Schema, value as object, old as object);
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
    const start = removedAt(next, previous);
    if (start < next.length) {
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
