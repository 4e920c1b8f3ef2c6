import { envelopeSchema, type Reply } from "@matchtable/protocol";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { Allowance } from "../allowance.ts";
import { BAD_TOKEN } from "./admission.ts";
import { decide } from "./decide.ts";
import type { Change, Member } from "./entry.ts";
import { read } from "./reading.ts";
import { type TableState, turnOf } from "./state.ts";
import type { Table } from "./table.ts";

/** Past this many entries since its lobby opened, a table takes no more chat or newcomers. Play goes on. */
const MAX_LOG_ENTRIES = 200_000;

const STALE = refuse("stale-turn", "The turn has moved on since that was sent.");
const chatAllowances = new WeakMap<Member, Allowance>();

export function logFull({ seq, openSeq }: TableState): Refusal | undefined {
  if (seq - openSeq < MAX_LOG_ENTRIES) return undefined;
  return refuse("log-full", `This match has reached ${MAX_LOG_ENTRIES} log entries, so only play goes on.`);
}

/** Takes whatever a member's socket sent as an intent. Never rejects. */
export async function receive(table: Table, member: string, sent: unknown): Promise<Reply> {
  const envelope = read(envelopeSchema, sent);
  if (isRefusal(envelope)) return refused(table, envelope);
  const { id, turn, type } = envelope;
  const began = performance.now();
  const outcome = await table.enqueue(async () => {
    const first = table.receipts.find(member, id);
    if (first !== undefined) return first;
    const sender = table.state.lobby.members.find((candidate) => candidate.id === member);
    if (!sender) return BAD_TOKEN;
    if (turn !== undefined && turn !== turnOf(table.state)) return STALE;
    const change = decide(type, sent, sender, table);
    if (isRefusal(change)) return change;
    const seq = overLimit(change, sender, table) ?? (await table.commit(change, { by: member, id }));
    if (change.type === "move" && !isRefusal(seq)) {
      table.services.metrics?.moveSeconds.observe((performance.now() - began) / 1000);
    }
    return seq;
  });
  return isRefusal(outcome) ? refused(table, outcome) : { ok: true, seq: outcome };
}

export function refused({ services }: Table, { error }: Refusal): Reply {
  services.metrics?.refusals.inc({ code: error.code });
  return { ok: false, error };
}

function overLimit(
  change: Change,
  sender: Member,
  { state, receipts, services }: Table,
): Refusal | undefined {
  const { MAX_INTENTS_PER_MATCH, MAX_CHATS_PER_MINUTE } = services.settings;
  if (change.type !== "open" && receipts.count(sender.id) >= MAX_INTENTS_PER_MATCH) {
    return refuse(
      "too-many-intents",
      `One person can send at most ${MAX_INTENTS_PER_MATCH} intents in a match.`,
    );
  }
  if (change.type !== "chat") return undefined;
  const allowance = chatAllowances.get(sender) ?? new Allowance(MAX_CHATS_PER_MINUTE, 60_000);
  chatAllowances.set(sender, allowance);
  if (allowance.take()) return logFull(state);
  return refuse("chat-too-fast", `You can send at most ${MAX_CHATS_PER_MINUTE} chat lines a minute.`);
}
