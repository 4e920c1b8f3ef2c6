const ITEMS_AT_ONCE = 500;

/** A value's JSON in pieces, since a pack or a long match would take too long in one. */
export function* jsonOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at += ITEMS_AT_ONCE)
      yield `${at === 0 ? "[" : ","}${JSON.stringify(value.slice(at, at + ITEMS_AT_ONCE)).slice(1, -1)}`;
    yield value.length === 0 ? "[]" : "]";
  } else if (value instanceof Object) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    for (const [at, [name, field]] of fields.entries()) {
      yield `${at === 0 ? "{" : ","}${JSON.stringify(name)}:`;
      yield* jsonOf(field);
    }
    yield fields.length === 0 ? "{}" : "}";
  } else {
    yield JSON.stringify(value);
  }
}
