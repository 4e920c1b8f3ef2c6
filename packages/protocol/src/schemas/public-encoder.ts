import { encode, type Iterator, OPERATION } from "@colyseus/schema";
import { type Field, fieldsOf, NO_ITEMS, NO_VALUES, removedAt, type Values } from "./fields.ts";
import type { SchemaClass } from "./shape.ts";

const SWITCH_TO_STRUCTURE = 255;

/** A position in the state that holds a schema or an array. It keeps its refId while what it holds comes and goes. */
interface Place {
  readonly refId: number;
  /** By field or item. */
  within: Place[] | undefined;
}

/**
 * Encodes the difference between two plain states in the format of Colyseus's patches. Fields that everyone sees then
 * need no schema instances on the server, which cost more to keep and to change than the game does.
 */
export class PublicEncoder {
  readonly #root: Place = { refId: 0, within: undefined };
  readonly #fields: readonly Field[];
  readonly #newRefId: () => number;
  #bytes!: Uint8Array;
  #cursor!: Iterator;
  /** The place that a decoder would be writing to. */
  #current: Place | undefined;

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
    this.#current = first ? this.#root : undefined;
    this.#object(this.#root, this.#fields, next as Values, (previous ?? NO_VALUES) as Values);
  }

  #object(place: Place, fields: readonly Field[], next: Values, previous: Values): void {
    // Children come after all of their parent's own changes, which saves switching back to it.
    let changed: Field[] | undefined;
    for (const field of fields) {
      const { name, index, list, type } = field;
      const value = next[name];
      const old = previous[name];
      if (value === old) continue;
      if (value === undefined) {
        this.#begin(place, OPERATION.DELETE | index);
      } else if (!list && typeof type === "string") {
        this.#begin(place, (old === undefined ? OPERATION.ADD : OPERATION.REPLACE) | index);
        encode[type](this.#bytes, value as never, this.#cursor);
      } else {
        if (old === undefined) {
          this.#begin(place, OPERATION.ADD | index);
          this.#number(this.#placeIn(place, index).refId);
        }
        changed ??= [];
        changed.push(field);
      }
    }
    if (!changed) return;
    for (const { name, index, list, type } of changed) {
      const child = this.#placeIn(place, index);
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

  #list(place: Place, type: Field["type"], next: readonly Values[], previous: readonly Values[]): void {
    const primitive = typeof type === "string";
    const removed = previous.length - next.length;
    if (removed > 0 && next.length === 0) {
      this.#begin(place, OPERATION.CLEAR);
    } else if (removed > 0) {
      // A decoder closes the gaps only after the list's last operation. Schemas stay in their places.
      const start = primitive ? removedAt(next, previous) : next.length;
      for (let index = start; index < start + removed; index++) this.#item(place, OPERATION.DELETE, index);
      if (start < next.length) return;
    }
    for (let index = 0; index < next.length; index++) {
      const added = index >= previous.length;
      if (!added && (!primitive || next[index] === previous[index])) continue;
      this.#item(place, added ? OPERATION.ADD : OPERATION.REPLACE, index);
      if (primitive) encode[type](this.#bytes, next[index] as never, this.#cursor);
      else this.#number(this.#placeIn(place, index).refId);
    }
    if (primitive) return;
    for (let index = 0; index < next.length; index++) {
      const [item, old = NO_VALUES] = [next[index] as Values, previous[index]];
      if (item !== old) this.#object(this.#placeIn(place, index), fieldsOf(type), item, old);
    }
  }

  #placeIn(parent: Place, index: number): Place {
    parent.within ??= new Array(index + 1);
    parent.within[index] ??= { refId: this.#newRefId(), within: undefined };
    return parent.within[index];
  }

  #item(place: Place, operation: OPERATION, index: number): void {
    this.#begin(place, operation);
    this.#number(index);
  }

  #begin(place: Place, operation: number): void {
    if (this.#current !== place) {
      this.#current = place;
      this.#bytes[this.#cursor.offset++] = SWITCH_TO_STRUCTURE;
      this.#number(place.refId);
    }
    this.#bytes[this.#cursor.offset++] = operation;
  }

  #number(value: number): void {
    encode.number(this.#bytes, value, this.#cursor);
  }
}
