/** The fraction of `items` that pass, and 0 of none. */
export function fraction<Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => unknown,
): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

/** How often each item occurs, the commonest first and the earliest among equals. */
export function frequencies<Item>(items: readonly Item[]): [item: Item, count: number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function mostCommon<Item>(items: readonly Item[]): Item | undefined {
  return frequencies(items)[0]?.[0];
}
