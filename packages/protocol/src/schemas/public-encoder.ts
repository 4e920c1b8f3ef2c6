import { encode, type Iterator, OPERATION } from "@colyseus/schema";
import { type Field, fieldsOf, NO_ITEMS, NO_VALUES, removedAt, type Values } from "./fields.ts";
import type { SchemaClass } from "./shape.ts";

const SWITCH_TO_STRUCTURE = 255;
const ROOT = 0;
/** More fields or items than any schema or list has. */
const MOST_CHILDREN = 2 ** 20;

/**
 * Encodes the difference between two plain states in the format of Colyseus's patches. Fields that everyone sees then
 * need no schema instances on the server, which cost more to keep and to change than the game does.
 */
export class PublicEncoder {
  /** By parent and index. A position keeps its refId while what it holds comes and goes, so the ids stay short. */
  readonly #refIds = new Map<number, number>();
  readonly #fields: readonly Field[];
  readonly #newRefId: () => number;
  #bytes!: Uint8Array;
  #cursor!: Iterator;
  /** The schema or list that a decoder would be writing to. */
  #current: number | undefined;

  /** Throws if one of the root's `fields` has anything viewed within it. */
  constructor(fields: readonly Field[], newRefId: () => number) {
    if (fields.some(({ viewed }) => viewed)) throw new Error("A viewed field is not public.");
    this.#fields = fields;
    this.#newRefId = newRefId;
  }

  /** With no `previous`, the whole state. `first` says that nothing comes before it, so a decoder is at the root. */
  encode(bytes: Uint8Array, cursor: Iterator, first: boolean, next: object, previous?: object): void {
    this.#bytes = bytes;
    this.#cursor = cursor;
    this.#current = first ? ROOT : undefined;
    this.#object(ROOT, this.#fields, next as Values, (previous ?? NO_VALUES) as Values);
  }

  #object(refId: number, fields: readonly Field[], next: Values, previous: Values): void {
    // Children come after all of their parent's own changes, which saves switching back to it.
    let changed: Field[] | undefined;
    for (const field of fields) {
      const { name, index, list, type } = field;
      const value = next[name];
      const old = previous[name];
      if (value === old) continue;
      if (value === undefined) {
        this.#begin(refId, OPERATION.DELETE | index);
      } else if (!list && typeof type === "string") {
        this.#begin(refId, (old === undefined ? OPERATION.ADD : OPERATION.REPLACE) | index);
        encode[type](this.#bytes, value as never, this.#cursor);
      } else {
        if (old === undefined) {
          this.#begin(refId, OPERATION.ADD | index);
          this.#number(this.#child(refId, index));
        }
        changed ??= [];
        changed.push(field);
      }
    }
    if (!changed) return;
    for (const { name, index, list, type } of changed) {
      const child = this.#child(refId, index);
      if (list) this.#list(child, type, next[name] as Values[], (previous[name] ?? NO_ITEMS) as Values[]);
      else
        this.#object(
          child,
          fieldsOf(type as SchemaClass),
          next[name] as Values,
          (previous[name] ?? NO_VALUES) as Values,
        );
    }
  }

  #list(refId: number, type: Field["type"], next: readonly Values[], previous: readonly Values[]): void {
    const primitive = typeof type === "string";
    const removed = previous.length - next.length;
    if (removed > 0 && next.length === 0) {
      this.#begin(refId, OPERATION.CLEAR);
    } else if (removed > 0) {
      // A decoder closes the gaps only after the list's last operation. Schemas stay in their places.
      const start = primitive ? removedAt(next, previous) : next.length;
      for (let index = start; index < start + removed; index++) this.#item(refId, OPERATION.DELETE, index);
      if (start < next.length) return;
    }
    for (let index = 0; index < next.length; index++) {
      const added = index >= previous.length;
      if (!added && (!primitive || next[index] === previous[index])) continue;
      this.#item(refId, added ? OPERATION.ADD : OPERATION.REPLACE, index);
      if (primitive) encode[type](this.#bytes, next[index] as never, this.#cursor);
      else this.#number(this.#child(refId, index));
    }
    if (primitive) return;
    for (let index = 0; index < next.length; index++) {
      const [item, old = NO_VALUES] = [next[index] as Values, previous[index]];
      if (item !== old) this.#object(this.#child(refId, index), fieldsOf(type), item, old);
    }
  }

  #child(parent: number, index: number): number {
    const position = parent * MOST_CHILDREN + index;
    let refId = this.#refIds.get(position);
    if (refId === undefined) {
      refId = this.#newRefId();
      this.#refIds.set(position, refId);
    }
    return refId;
  }

  #item(refId: number, operation: OPERATION, index: number): void {
    this.#begin(refId, operation);
    this.#number(index);
  }

  #begin(refId: number, operation: number): void {
    if (this.#current !== refId) {
      this.#current = refId;
      this.#bytes[this.#cursor.offset++] = SWITCH_TO_STRUCTURE;
      this.#number(refId);
    }
    this.#bytes[this.#cursor.offset++] = operation;
  }

  #number(value: number): void {
    encode.number(this.#bytes, value, this.#cursor);
  }
}
