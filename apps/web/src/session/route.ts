import type { PlayOn } from "@matchtable/protocol";
import { GAME_IDS, type GameId, type Seat } from "@matchtable/rules";
import { signal } from "@preact/signals";
import { changeHistory } from "../kit/index.ts";
import { codeIn, type TableLink } from "./pasted-code.ts";
import { codeHidden } from "./preferences.ts";

/** A party has the same links as a table. Its watch link is its projector. */
export interface TableRoute {
  readonly page: "table";
  /** Undefined when what the link holds cannot be a code. */
  readonly code: string | undefined;
  readonly watch: boolean;
  /** From a private link, or the token that this tab had before a reload. */
  readonly token?: string;
  readonly byPrivateLink?: boolean;
}

/** Whose view a replay shows. `open` shows every card. */
export type Viewpoint = Seat | "spectator" | "open";

export interface ReplayRoute {
  readonly page: "replay";
  /** Empty for a file. */
  readonly id: string;
  /** How many actions have been played. */
  readonly at: number;
  readonly viewpoint: Viewpoint;
}

interface PackRoute {
  readonly page: "pack";
  /** The whole pack, as `toLinkText` writes it. */
  readonly text: string;
}

interface MatchesRoute {
  readonly page: "matches";
  /** From a private link: what another browser has sent. */
  readonly sent?: string;
}

/** Opening it makes a table: one played on `from` a replay, or a game's guided round. */
export interface PracticeRoute {
  readonly page: "practice";
  readonly wanted: { readonly from: PlayOn } | { readonly game: GameId; readonly guided: true };
}

export type Route =
  | { readonly page: "home" }
  | { readonly page: "admin" }
  | TableRoute
  | ReplayRoute
  | PackRoute
  | PracticeRoute
  | MatchesRoute;

interface Visit {
  /** Grows with every navigation, so that each one gets a fresh page. */
  readonly id: number;
  readonly route: Route;
  /** The page before this one. */
  readonly from?: Route["page"];
}

/** What a tab remembers of its table. It outlives a reload and is in no address bar. */
interface TabState extends TableLink {
  readonly byPrivateLink?: boolean;
}

export const links = {
  home: "#/",
  table: (code: string): string => `#/t/${code}`,
  watch: (code: string): string => `#/watch/${code}`,
  seat: (code: string, token: string): string => `#/seat/${code}/${encodeURIComponent(token)}`,
  hidden: "#/table",
  pack: (text: string): string => `#/pack/${text}`,
  replay: (id: string, actions: number, viewpoint: Viewpoint): string =>
    `#/replay/${encodeURIComponent(id)}?at=${actions}${viewpoint === "spectator" ? "" : `&seat=${viewpoint}`}`,
  matches: "#/matches",
  belongings: (text: string): string => `#/matches/${text}`,
  replayFile: "#/replay",
  playOn: ({ replay, at, seat }: PlayOn): string =>
    `#/practice/${encodeURIComponent(replay)}?at=${at}&seat=${seat}`,
  lesson: (game: GameId): string => `#/learn/${game}`,
};

/** The table that this tab showed last, even if it has since gone on to another page. */
export let lastTable: TabState | undefined;

/** The address of the page that is showing. The browser's own changes a moment before `hashchange` says so. */
let shownAddress = "";

export const visit = signal<Visit>({ id: 0, route: arrive() });

addEventListener("hashchange", revisit);
// Two tables whose codes are hidden have one address, so no hashchange comes between them.
addEventListener("popstate", () => {
  const { route } = visit.peek();
  const hidden = location.hash === links.hidden && codeHidden.peek();
  if (hidden && route.page === "table" && route.code !== history.state?.code) revisit();
});

export function revisit(): void {
  const { id, route } = visit.peek();
  visit.value = { id: id + 1, route: arrive(), from: route.page };
}

export function go(link: string): void {
  changeHistory(() => {
    location.hash = link;
  });
}

/** What the address bar and links may show of a table: never a token, and no code while that is hidden. */
export function addressOf({ code, watch }: TableLink): string {
  if (codeHidden.value) return links.hidden;
  return watch ? links.watch(code) : links.table(code);
}

export function openTable(table: TabState): void {
  changeHistory(() => {
    history.pushState(table, "", addressOf(table));
    revisit();
  });
}

/** Takes the place of the page that is showing, so that Back does not return to it. */
export function replaceWith(link: string, tabState?: TabState): void {
  changeHistory(() => {
    history.replaceState(tabState, "", link);
    revisit();
  });
}

export function forwardTo(table: TabState): void {
  replaceWith(addressOf(table), table);
}

/** Rewrites the address of the page that is showing, without leaving it. */
export function showAddress(link: string, tabState?: TabState): void {
  changeHistory(() => {
    // It would undo a navigation that has just begun.
    if (location.hash !== shownAddress) return;
    history.replaceState(tabState, "", link);
    shownAddress = location.hash;
  });
}

export function showTableAddress(table: TabState): void {
  lastTable = table;
  showAddress(addressOf(table), table);
}

/** Reads the address, and takes a hidden code out of it before anything is drawn or fetched. */
function arrive(): Route {
  shownAddress = location.hash;
  if (partsOf(location.hash).parts[0] === "admin") return { page: "admin" };
  const route = replayRouteIn(location.hash) ??
    tableRoute() ??
    packRoute() ??
    practiceRoute() ??
    matchesRoute() ?? { page: "home" };
  if (route.page === "table" && route.code && codeHidden.peek() && location.hash !== links.hidden) {
    const { code, watch, token, byPrivateLink } = route;
    showTableAddress({ code, watch, token, byPrivateLink });
  }
  return route;
}

function partsOf(hash: string): { readonly parts: readonly string[]; readonly query: URLSearchParams } {
  const [path = "", query] = hash.split("?");
  return { parts: path.split("/").slice(1).map(decode), query: new URLSearchParams(query) };
}

function tableRoute(): TableRoute | undefined {
  const [page, typed = "", secret] = partsOf(location.hash).parts;
  const kept: Partial<TabState> = history.state ?? {};
  const { token, byPrivateLink } = kept;
  if (page === "table" && kept.code)
    return { page: "table", code: kept.code, watch: kept.watch ?? false, token, byPrivateLink };
  // A chat app may take the full stop after a link for part of it.
  const code = codeIn(typed);
  if (page === "seat")
    return { page: "table", code, watch: false, token: secret?.match(/[\w-]+/)?.[0], byPrivateLink: true };
  if (page !== "t" && page !== "watch") return undefined;
  return {
    page: "table",
    code,
    watch: page === "watch",
    ...(kept.code === code && { token, byPrivateLink }),
  };
}

function packRoute(): PackRoute | undefined {
  const [page, text = ""] = partsOf(location.hash).parts;
  return page === "pack" ? { page, text } : undefined;
}

function matchesRoute(): MatchesRoute | undefined {
  const [page, sent] = partsOf(location.hash).parts;
  return page === "matches" ? { page, sent } : undefined;
}

function practiceRoute(): PracticeRoute | undefined {
  const { parts, query } = partsOf(location.hash);
  const [page, subject = ""] = parts;
  const game = GAME_IDS.find((id) => id === subject);
  if (page === "learn" && game) return { page: "practice", wanted: { game, guided: true } };
  const from = { replay: subject, at: countIn(query, "at") ?? 0, seat: countIn(query, "seat") ?? 0 };
  return page === "practice" ? { page, wanted: { from } } : undefined;
}

function countIn(query: URLSearchParams, name: string): number | undefined {
  return /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
}

export function replayRouteIn(hash: string): ReplayRoute | undefined {
  const { parts, query } = partsOf(hash);
  const [page, id = ""] = parts;
  if (page !== "replay") return undefined;
  const unseated = query.get("seat") === "open" || !id ? "open" : "spectator";
  return { page: "replay", id, at: countIn(query, "at") ?? 0, viewpoint: countIn(query, "seat") ?? unseated };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
