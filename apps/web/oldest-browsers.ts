/**
 * The oldest browsers that the page works in. It is built for these, its files are checked against them, and an older
 * one is told of them. `target` is a browser's name to Vite, and `compat` its name in MDN's compatibility data.
 */
export const OLDEST_BROWSERS = [
  { name: "iOS", version: 16, target: "ios", compat: "safari_ios" },
  { name: "Safari", version: 16, target: "safari", compat: "safari" },
  { name: "Chrome", version: 110, target: "chrome", compat: "chrome" },
  { name: "Edge", version: 110, target: "edge", compat: "edge" },
  { name: "Firefox", version: 121, target: "firefox", compat: "firefox" },
] as const;

export const OLDEST_IN_WORDS = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  OLDEST_BROWSERS.map(({ name, version }) => `${name} ${version}`),
);
