export function bestOf<Item extends { readonly value: number }>(items: readonly Item[]): Item {
  return items.reduce((best, item) => (item.value > best.value ? item : best));
}

export function bestFirst<Item>(items: readonly Item[], value: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: value(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}
