import {
  liveTurnSecondsSchema,
  parse,
  refusal,
  type TableSettings,
  TURN_SECONDS,
} from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import * as z from "zod";
import type { Change, Lobby } from "../log/entry.ts";

const liveSchema = z.object({ settings: z.object({ turnSeconds: liveTurnSecondsSchema.optional() }) });

/** A turn clock that is too long for live play is turned off. */
export function asLive(settings: TableSettings): TableSettings {
  const turnSeconds = settings.turnSeconds > TURN_SECONDS.max ? 0 : settings.turnSeconds;
  return { ...settings, slow: false, turnSeconds };
}

export function tooSlowFor(game: Lobby["game"], { slow }: TableSettings): Refusal | undefined {
  return slow && !games[game].playsSlowly ? refusal("live-only") : undefined;
}

export function setSettings(asked: Partial<TableSettings>, lobby: Lobby): Change | Refusal {
  const given = Object.entries(asked).filter(([, value]) => value !== undefined);
  const settings: TableSettings = { ...lobby.settings, ...Object.fromEntries(given) };
  if (settings.slow) return tooSlowFor(lobby.game, settings) ?? { type: "arrange", set: { settings } };
  const live = parse(liveSchema, { settings: asked }, "bad-intent");
  return isRefusal(live) ? live : { type: "arrange", set: { settings: asLive(settings) } };
}
