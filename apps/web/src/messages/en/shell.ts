import type { Refusal } from "@matchtable/rules";

/** By code. A refusal that is not listed is shown in the server's own English. */
const refusals: Readonly<Record<string, string>> = {
  unreachable: "The server did not answer. Check your connection and try again.",
};

export const shell = {
  name: "Matchtable",
  tabTitle: (page?: string): string => (page ? `${page} · Matchtable` : "Matchtable"),
  home: "Matchtable home",
  loading: "One moment…",
  loadFailed: "This part of the page could not be loaded.",
  brokenTitle: "Something went wrong",
  broken: "This page has stumbled. Your seat and your cards are safe on the server.",
  reload: "Reload",
  tryAgain: "Try again",
  refusal: ({ code, message }: Refusal["error"]): string => refusals[code] ?? message,
  yourName: "Your name",
  defaultName: "Player",
  spell: (code: string): string => `Table code ${[...code].join(" ")}`,
  names: (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names),
  rules: "Rules",
  howToPlay: (game: string): string => `How to play ${game}`,
  settings: "Settings",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sounds",
  buzz: "Buzz on my turn",
  tips: "First-time tips",
  tipsHint: "Switch off and on to see them all again.",
  hideCode: "Hide the table code",
  hideCodeHint: "For streaming. It leaves the address bar too.",
};
