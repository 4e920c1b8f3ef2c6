import { envelopeSchema, type Reply } from "@matchtable/protocol";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { BAD_TOKEN } from "./admission.ts";
import { decide } from "./decide.ts";
import { read } from "./reading.ts";
import { turnOf } from "./state.ts";
import type { Table } from "./table.ts";

const STALE = refuse("stale-turn", "The turn has moved on since that was sent.");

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
    const overQuota = table.quotas.charge(change, member, table.receipts.count(member));
    const seq = overQuota ?? (await table.commit(change, { by: member, id }));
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
