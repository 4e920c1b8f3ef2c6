/** The operator's answers, as they are printed for a person. */
import {
  type Activity,
  type Health,
  type ListedTable,
  SLOWEST_MS,
  type TableDetail,
} from "@matchtable/protocol/admin";
import { sizeText } from "../size-text.ts";

const NAMES_IN_A_ROW = 6;

/** Only the last column may hold people's text, whose width is unknown. */
function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

function timeText(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
}

export function tablesText(tables: readonly ListedTable[]): string[] {
  if (tables.length === 0) return ["No table or party was found."];
  const rows = tables.map(({ code, kind, game = "", status, closed, connected, lastUsed, people }) => {
    const others = people.length > NAMES_IN_A_ROW ? ` and ${people.length - NAMES_IN_A_ROW} more` : "";
    const names = people.slice(0, NAMES_IN_A_ROW).join(", ") + others;
    return [code, kind, game, closed ? "closed" : status, `${connected}`, timeText(lastUsed), names];
  });
  return columns([["CODE", "KIND", "GAME", "STATUS", "CONNECTED", "LAST USED", "PEOPLE"], ...rows]);
}

export function detailText(table: TableDetail): string[] {
  const { code, kind, game, status, closed, party, lastUsed } = table;
  const facts = [kind, game, status, closed && "closed", party && `of party ${party}`].filter(Boolean);
  const host = kind === "party" ? "organiser" : "host";
  const people = table.people.map((person) => [
    person.host ? host : person.role,
    person.connected ? "connected" : "away",
    person.name,
  ]);
  return [
    `${code}: ${facts.join(", ")}. Last used ${timeText(lastUsed)}.`,
    ...section("People", columns(people)),
    ...section("Former names", table.formerNames),
    ...section(
      kind === "party" ? "Announcements" : "Chat",
      table.chat.map(({ name, text, reaction }) => `${name}: ${text ?? `(${reaction})`}`),
    ),
    ...section("Tables", table.tables),
  ];
}

function latencyText({ moves, medianMs = 0, p99Ms = 0 }: Activity): string {
  const bound = (ms: number): string => (ms > SLOWEST_MS ? `over ${SLOWEST_MS} ms` : `within ${ms} ms`);
  return moves > 0 ? `; median ${bound(medianMs)}, p99 ${bound(p99Ms)}` : "";
}

export function healthText(health: Health): string[] {
  const { now, history, store, processes, announcement } = health;
  const most = (of: "people" | "tables"): string =>
    `${now[of]} now, at most ${Math.max(now[of], ...history.map((minute) => minute[of]))} in the last ${history.length} min`;
  const space = [
    store.kind === "sqlite" ? "SQLite" : "PostgreSQL",
    store.bytes !== undefined && sizeText(store.bytes),
    store.freeBytes !== undefined && `${sizeText(store.freeBytes)} free`,
    !store.ok && "NOT TAKING MOVES",
  ];
  const { lastBackupAt } = store;
  return columns([
    ["People", most("people")],
    ["Tables", most("tables")],
    ["Moves", `${now.moves} in the last 5 min${latencyText(now)}`],
    ["Store", space.filter(Boolean).join(", ")],
    ["Backup", lastBackupAt ? timeText(lastBackupAt) : lastBackupAt === 0 ? "none yet" : "not scheduled"],
    ["New tables", health.newTables ? "allowed" : "stopped"],
    ...processes.map(({ version, startedAt }) => ["Process", `${version}, since ${timeText(startedAt)}`]),
    ...(health.clusterOk ? [] : [["Cluster", "SOME PROCESSES COULD NOT BE REACHED"]]),
    ...(announcement ? [["Announced", announcement.text]] : []),
  ]);
}
