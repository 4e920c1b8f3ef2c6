import { isNickname, randomNickname, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import unhomoglyph from "unhomoglyph";
import type { Lobby, Occupant } from "../log/entry.ts";

const BOT_NAMES = ["Otter", "Heron", "Badger", "Wren", "Marten", "Lynx", "Hare", "Owl"];

/** For a spectator who gave no name. */
export const UNNAMED = "Spectator";

type Present = Pick<Lobby, "members" | "seats">;

const looks = new WeakMap<object, readonly string[]>();

/**
 * Two names look the same if they share either of these: one ignores case, and the other takes look-alike letters,
 * such as Latin and Cyrillic A, as one. Both ignore spaces and whatever draws nothing.
 */
function looksOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
  return [bare.toLowerCase(), unhomoglyph(bare).toLowerCase()];
}

type Named = { readonly name: string };

/** A crowd's names are compared at every arrival. */
function knownLooksOf(other: Named): readonly string[] {
  let known = looks.get(other);
  if (!known) {
    known = looksOf(other.name);
    looks.set(other, known);
  }
  return known;
}

function isTaken(name: string, others: readonly Named[]): boolean {
  const wanted = looksOf(name);
  return others.some((other) => knownLooksOf(other).some((look) => wanted.includes(look)));
}

export function isBotName(name: string): boolean {
  return BOT_NAMES.includes(name);
}

export function botName({ members, seats }: Present): string {
  const others = [...members, ...seats];
  return BOT_NAMES.find((name) => !isTaken(name, others)) ?? numbered("Bot", others);
}

/** Numbers a name that looks like another at the table, so that people can be told apart. */
export function distinctName(name: string, { members, seats }: Present, self?: string): string {
  return numbered(name, [
    ...members.filter(({ id }) => id !== self),
    ...seats.filter(({ member }) => !member),
  ]);
}

function numbered(name: string, others: readonly Named[]): string {
  if (!isTaken(name, others)) return name;
  // A crowd may share one name, so the numbers that are plainly in use are passed over without comparing looks.
  const [look = ""] = looksOf(name);
  const used: boolean[] = [];
  for (const other of others) {
    const [theirs = ""] = knownLooksOf(other);
    const rest = theirs.startsWith(look) ? theirs.slice(look.length) : "";
    if (/^[1-9]\d{0,3}$/.test(rest)) used[Number(rest)] = true;
  }
  let number = 2;
  while (used[number] || isTaken(`${name} ${number}`, others)) number++;
  return `${name} ${number}`;
}

/** A newcomer's name. Where only nicknames are allowed, any other is replaced, so that older clients can still join. */
export function nameFor(
  wanted: string,
  lobby: Present & { readonly settings: Pick<Lobby["settings"], "nicknames"> },
): string {
  const allowed = !lobby.settings.nicknames || wanted === UNNAMED || isNickname(wanted);
  return distinctName(allowed ? wanted : randomNickname(), lobby);
}

/** Whether this is the name that a seat's owner would have on coming back as a spectator. */
export function isReturningName(name: string, seat: Occupant): boolean {
  return isTaken(name.replace(/ \d+$/, ""), [seat, { name: UNNAMED }]);
}

export function tooLong(what: "name" | "chat", text: string, limit: number): Refusal | undefined {
  return [...text].length <= limit ? undefined : refusal(`${what}-too-long`, { limit });
}
