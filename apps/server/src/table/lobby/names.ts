import { isNickname, randomNickname, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import unhomoglyph from "unhomoglyph";
import type { Lobby, Occupant } from "../log/entry.ts";

const BOT_NAMES = ["Otter", "Heron", "Badger", "Wren", "Marten", "Lynx", "Hare", "Owl"];

/** For a spectator who gave no name. */
export const UNNAMED = "Spectator";

type Named = Pick<Lobby, "members" | "seats">;

const looks = new WeakMap<object, readonly string[]>();

/**
 * Two names look the same if they share either of these: one ignores case, and the other takes look-alike letters,
 * such as Latin and Cyrillic A, as one. Both ignore spaces and whatever draws nothing.
 */
function looksOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
  return [bare.toLowerCase(), unhomoglyph(bare).toLowerCase()];
}

function takenBy(others: readonly { readonly name: string }[]): (name: string) => boolean {
  const taken = new Set(
    others.flatMap((other) => {
      // A crowd's names are compared at every arrival.
      if (!looks.has(other)) looks.set(other, looksOf(other.name));
      return looks.get(other);
    }),
  );
  return (name) => looksOf(name).some((look) => taken.has(look));
}

export function isBotName(name: string): boolean {
  return BOT_NAMES.includes(name);
}

export function botName({ members, seats }: Named): string {
  const isTaken = takenBy([...members, ...seats]);
  return BOT_NAMES.find((name) => !isTaken(name)) ?? numbered("Bot", isTaken);
}

/** Numbers a name that looks like another at the table, so that people can be told apart. */
export function distinctName(name: string, { members, seats }: Named, self?: string): string {
  return numbered(
    name,
    takenBy([...members.filter(({ id }) => id !== self), ...seats.filter(({ member }) => !member)]),
  );
}

function numbered(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** A newcomer's name. Where only nicknames are allowed, any other is replaced, so that older clients can still join. */
export function nameFor(
  wanted: string,
  lobby: Named & { readonly settings: Pick<Lobby["settings"], "nicknames"> },
): string {
  const allowed = !lobby.settings.nicknames || wanted === UNNAMED || isNickname(wanted);
  return distinctName(allowed ? wanted : randomNickname(), lobby);
}

/** Whether this is the name that a seat's owner would have on coming back as a spectator. */
export function isReturningName(name: string, seat: Occupant): boolean {
  const isOneOf = takenBy([seat, { name: UNNAMED }]);
  return isOneOf(name.replace(/ \d+$/, ""));
}

export function tooLong(what: "name" | "chat", text: string, limit: number): Refusal | undefined {
  return [...text].length <= limit ? undefined : refusal(`${what}-too-long`, { limit });
}
