import { t } from "@lingui/core/macro";
import {
  TRANSFER_FORMAT,
  TRANSFER_LIMITS,
  TRANSFER_VERSION,
  type Transfer,
} from "@matchtable/protocol/transfer";
import type { Pack } from "@matchtable/rules";
import { savePack, unusedTitle } from "../../features/packs/save-pack.ts";
import { loadPack, savedPacks } from "../../features/packs/saved-packs.ts";
import { LISTINGS } from "../../games/registry.ts";
import { allPersisted } from "../../kit/index.ts";
import { botChoices } from "../../session/bot-choices.ts";
import { savedName } from "../../session/preferences.ts";
import { mergeMatches, savedMatches } from "../../session/saved-matches.ts";
import { savedParties } from "../../session/saved-parties.ts";
import { savedTables } from "../../session/saved-tables.ts";
import { publicLink } from "../../session/server.ts";
import { tooLargeText } from "./read-transfer.ts";

async function ownPacks(): Promise<Pack[]> {
  // A browser that has no storage for packs has none.
  const labels = await savedPacks().catch(() => []);
  return (await Promise.all(labels.map(loadPack))).filter((pack) => pack !== undefined);
}

function scoresIn(bests: Readonly<Record<string, unknown>>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(bests).filter((entry): entry is [string, number] => typeof entry[1] === "number"),
  );
}

/** All that this browser has to hand on. The server's password and the settings stay with the device. */
export async function gatherBelongings(): Promise<Transfer> {
  return {
    format: TRANSFER_FORMAT,
    version: TRANSFER_VERSION,
    server: publicLink(""),
    name: savedName.peek(),
    tables: savedTables.peek(),
    parties: savedParties.peek(),
    matches: savedMatches.peek(),
    packs: await ownPacks(),
    bots: botChoices.peek(),
    bests: Object.fromEntries(
      LISTINGS.flatMap(({ id, bests }) => (bests ? [[id, scoresIn(bests.peek())]] : [])),
    ),
  };
}

/** The new ones come first, where the home page shows them. */
function withNew<Item>(own: readonly Item[], sent: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const known = new Set(own.map(keyOf));
  return [...sent.filter((item) => !known.has(keyOf(item)) && known.add(keyOf(item))), ...own];
}

/**
 * Adds what was sent to what is here, which is never replaced or dropped, so doing it again changes nothing.
 * Gives what went wrong, if anything did.
 */
export async function addBelongings(sent: Transfer): Promise<string | undefined> {
  const packsHere = await ownPacks();
  const packs = withNew(packsHere, sent.packs, ({ pairs }) =>
    JSON.stringify(pairs.map(({ name, meaning }) => [name, meaning])),
  );
  const tables = withNew(savedTables.peek(), sent.tables, ({ token }) => token);
  const parties = withNew(savedParties.peek(), sent.parties, ({ token }) => token);
  const matches = mergeMatches(savedMatches.peek(), sent.matches);
  const seats = Math.max(tables.length, parties.length);
  if (seats > TRANSFER_LIMITS.seats || matches.length > TRANSFER_LIMITS.matches) return tooLargeText();

  savedTables.value = tables;
  savedParties.value = parties;
  savedMatches.value = matches;
  savedName.value ||= sent.name;
  botChoices.value = { ...sent.bots, ...botChoices.peek() };
  for (const { id, bests } of LISTINGS) {
    if (!bests) continue;
    const own = scoresIn(bests.peek());
    const higher = Object.entries(sent.bests[id] ?? {}).filter(
      ([key, score]) => score > (own[key] ?? -Infinity),
    );
    bests.value = { ...own, ...Object.fromEntries(higher) };
  }
  const notKept = t`This browser could not store all of it. Keep the link or the file, free some space, and add it again.`;
  try {
    // The oldest first, so that they are listed in the order that they had.
    for (const { title, pairs } of packs.slice(0, packs.length - packsHere.length).reverse())
      await savePack({ title: unusedTitle(title, await savedPacks()), pairs });
  } catch {
    return notKept;
  }
  return allPersisted() ? undefined : notKept;
}
