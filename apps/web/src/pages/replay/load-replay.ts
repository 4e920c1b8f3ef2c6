import { t } from "@lingui/core/macro";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { RECORD_LIMITS, RECORD_TOO_LARGE, readRecord, verifyRecord } from "@matchtable/rules/replay";
import type { MessagePageProps } from "../../features/page/message-page.tsx";
import { GAMES } from "../../games/registry.ts";
import { refusalText } from "../../i18n/index.ts";
import { api } from "../../session/server.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import { type LoadedReplay, replayOf } from "./replay-timeline.ts";

export async function fetchReplay(id: string): Promise<LoadedReplay | MessagePageProps> {
  return playThrough(JSON.stringify(await api.replay(id)));
}

export async function readReplayFile(file: File): Promise<LoadedReplay | MessagePageProps> {
  if (file.size > RECORD_LIMITS.bytes) return refused(RECORD_TOO_LARGE);
  const json = await file.text().catch(() => undefined);
  return json === undefined ? damaged(t`This file could not be read.`) : playThrough(json);
}

async function playThrough(json: string): Promise<LoadedReplay | MessagePageProps> {
  const record = readRecord(json);
  if (isRefusal(record)) return refused(record);
  // Before the check, whose finding may quote one of the game's refusals.
  const ui = await loadGameUi(GAMES[record.game]);
  const fault = verifyRecord(record);
  if (fault?.error.code === "newer-record") return refused(fault);
  if (fault) return damaged(t`It is damaged or has been altered. ${{ reason: refusalText(fault.error) }}`);
  return replayOf(record, ui);
}

function refused({ error }: Refusal): MessagePageProps {
  const text = refusalText(error);
  if (error.code === "newer-record") return { title: t`This replay needs a newer Matchtable`, text };
  return error.code === "record-too-large" ? { title: t`This file is too large`, text } : damaged(text);
}

function damaged(text: string): MessagePageProps {
  return { title: t`This replay cannot be played`, text };
}
