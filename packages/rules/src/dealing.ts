interface Dealing {
  readonly most: number;
  options<Options extends { readonly pairs: number }>(now: Options, pairs: number): Options;
}

/** `usesPack.dealing` for a game whose option `pairs` says how many of a pack it takes. */
export function dealingUpTo(most: number): Dealing {
  return { most, options: (now, pairs) => ({ ...now, pairs: Math.max(now.pairs, pairs) }) };
}
