import { belongs, type ChatLine, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Change, Lobby, Member } from "../log/entry.ts";
import type { TableState } from "../log/state.ts";
import { isAmong } from "./moderation.ts";

export function say(
  said: Pick<ChatLine, "text" | "reaction">,
  sender: Member,
  { lobby, seq }: TableState,
): Change | Refusal {
  if (lobby.settings.chat === "off") return refusal("chat-off");
  if (lobby.settings.chat === "reactions" && !said.reaction) return refusal("chat-off.reactions");
  if (isAmong(sender, lobby.muted)) return refusal("muted");
  const channel = belongs(sender.id, lobby) ? "players" : "spectators";
  return { type: "chat", line: { seq: seq + 1, member: sender.id, name: sender.name, channel, ...said } };
}

export function deleteLine(line: number, { chat }: Lobby): Change | Refusal {
  return chat.some(({ seq }) => seq === line) ? { type: "deleteChat", line } : refusal("no-such-line");
}
