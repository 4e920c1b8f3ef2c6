export interface BulkLimits {
  readonly depth: number;
  /** Objects and lists, in all. */
  readonly containers: number;
  /** Fields and items, in all. */
  readonly values: number;
  /** Different sequences of field names. An engine makes a class for each. */
  readonly shapes: number;
  /** Of one list, unless it is a field of the outermost object. */
  readonly items: number;
}

/** A sequence of field names, with the longer ones that start with it. */
interface Shape extends Map<string, Shape> {}

/** Whether JSON text is past these limits. Parsing can take fifty times a text's size in memory, and this takes next to none. */
export function isTooBulky(text: string, limits: BulkLimits): boolean {
  const empty: Shape = new Map();
  const open: { shape: Shape; items: number }[] = [];
  let [containers, values, shapes, quoteStart, quoteEnd] = [0, 0, 0, 0, 0];
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    const inner = open[open.length - 1];
    if (mark === '"') {
      quoteStart = index;
      for (index++; index < text.length && text[index] !== '"'; index++) if (text[index] === "\\") index++;
      quoteEnd = index;
    } else if (mark === "{" || mark === "[") {
      if (open.push({ shape: empty, items: 1 }) > limits.depth || ++containers > limits.containers)
        return true;
    } else if (mark === "}" || mark === "]") {
      open.pop();
    } else if (mark === "," && inner) {
      if (++values > limits.values || (++inner.items > limits.items && open.length !== 2)) return true;
    } else if (mark === ":" && inner) {
      const name = text.slice(quoteStart, quoteEnd);
      quoteStart = quoteEnd;
      if (!inner.shape.has(name)) {
        if (++shapes > limits.shapes) return true;
        inner.shape.set(name, new Map());
      }
      inner.shape = inner.shape.get(name) as Shape;
    }
  }
  return false;
}
