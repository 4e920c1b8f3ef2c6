import { envelopeSchema, parse, type Reply, refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { isDeserted } from "../clock/next-deadline.ts";
import { turnOf } from "../log/state.ts";
import { decide } from "./decide.ts";
import type { LiveTable } from "./live-table.ts";

/** Takes whatever a member's socket sent as an intent. Never rejects. */
export async function receive(table: LiveTable, member: string, sent: unknown): Promise<Reply> {
  const envelope = parse(envelopeSchema, sent, "bad-intent");
  if (isRefusal(envelope)) return refused(table, envelope);
  const { id, turn, type } = envelope;
  const began = performance.now();
  const outcome = await table.enqueue(async () => {
    const first = table.intentIds.find(member, id);
    if (first !== undefined) return first;
    const sender = table.state.lobby.members.find((candidate) => candidate.id === member);
    if (!sender) return refusal("bad-token");
    if (turn !== undefined && turn !== turnOf(table.state)) return refusal("stale-turn");
    const change = decide(type, sent, sender, table);
    if (isRefusal(change)) return change;
    const overQuota = table.quotas.charge(change, member, table.intentIds.count(member));
    const seq = overQuota ?? (await table.commit(change, { by: member, id }));
    if (change.type === "move" && !isRefusal(seq)) {
      table.services.metrics?.moveSeconds.observe((performance.now() - began) / 1000);
    }
    // Not left to the scheduler, since the room closes as soon as its last person has gone.
    if (change.type === "arrange" && isDeserted(table.state))
      void table.enqueue(async () => isDeserted(table.state) && table.commit({ type: "end" }));
    return seq;
  });
  return isRefusal(outcome) ? refused(table, outcome) : { ok: true, seq: outcome };
}

export function refused({ services }: LiveTable, { error }: Refusal): Reply {
  services.metrics?.refusals.inc({ code: error.code });
  return { ok: false, error };
}
