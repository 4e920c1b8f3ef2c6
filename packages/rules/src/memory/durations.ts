/** How long each timed phase keeps its cards showing, in milliseconds. */
export const SHOW_MS = { preview: 4000, miss: 1200, hint: 2000, peek: 4000 } as const;
