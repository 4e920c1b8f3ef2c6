import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Lobby, Occupant } from "../log/entry.ts";

const BOT_NAMES = ["Otter", "Heron", "Badger", "Wren", "Marten", "Lynx", "Hare", "Owl"];

export function botName(seats: readonly Occupant[]): string {
  return BOT_NAMES.find((name) => !seats.some((occupant) => occupant.name === name)) ?? "Bot";
}

/** Numbers a name that someone else at the table has, so that the history can tell people apart. */
export function distinctName(name: string, { members, seats }: Lobby, self?: string): string {
  const others = [...members.filter(({ id }) => id !== self), ...seats.filter(({ bot }) => bot)];
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${number}`;
  return candidate;
}

export function tooLong(what: "name" | "chat", text: string, limit: number): Refusal | undefined {
  if ([...text].length <= limit) return undefined;
  return refusal(`${what}-too-long`, { limit });
}
