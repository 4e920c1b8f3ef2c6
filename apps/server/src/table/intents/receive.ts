import { belongs, envelopeSchema, parse, type Reply, refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type * as z from "zod";
import { backgroundTurn } from "../../background.ts";
import { isDeserted } from "../clock/next-deadline.ts";
import type { Change } from "../log/entry.ts";
import { turnOf } from "../log/state.ts";
import { decide } from "./decide.ts";
import type { LiveTable } from "./live-table.ts";

type Envelope = z.output<typeof envelopeSchema>;

/** Takes whatever a member's socket sent as an intent. Never rejects. */
export async function receive(table: LiveTable, member: string, sent: unknown): Promise<Reply> {
  const began = performance.now();
  const watches = !belongs(member, table.state.lobby);
  const envelope = parse(envelopeSchema, sent, "bad-intent");
  if (isRefusal(envelope)) return refused(table, envelope);
  const sender = { by: member, id: envelope.id };
  const outcome =
    watches && envelope.type === "react" && table.presence.gatherMs > 0
      ? await gather(table, member, envelope, sent)
      : await table.enqueue(async () => {
          const change = changeFor(table, member, envelope, sent);
          if (typeof change === "number" || isRefusal(change)) return change;
          const seq = await table.commit(change, sender);
          if (change.type === "move" && !isRefusal(seq))
            table.services.metrics?.moveSeconds.observe((performance.now() - began) / 1000);
          // Not left to the scheduler, since the room closes as soon as its last person has gone.
          if (change.type === "arrange" && isDeserted(table.state))
            void table.enqueue(async () => isDeserted(table.state) && table.commit({ type: "end" }));
          return seq;
        }, watches);
  return isRefusal(outcome) ? refused(table, outcome) : { ok: true, seq: outcome };
}

/** A number is the seq that this intent already has. */
function changeFor(
  table: LiveTable,
  member: string,
  { id, turn, type }: Envelope,
  sent: unknown,
): Change | number | Refusal {
  const first = table.intentIds.find(member, id);
  if (first !== undefined) return first;
  const sender = table.state.lobby.members.find((candidate) => candidate.id === member);
  if (!sender) return refusal("bad-token");
  if (turn !== undefined && turn !== turnOf(table.state)) return refusal("stale-turn");
  const change = decide(type, sent, sender, table);
  if (isRefusal(change)) return change;
  const addsSeat = type === "addBot" || type === "sit";
  return table.quotas.charge(change, member, table.intentIds.count(member), addsSeat) ?? change;
}

async function gather(
  table: LiveTable,
  member: string,
  envelope: Envelope,
  sent: unknown,
): Promise<number | Refusal> {
  const change = changeFor(table, member, envelope, sent);
  if (typeof change === "number" || isRefusal(change)) return change;
  const { line } = change as Extract<Change, { type: "chat" }>;
  const seq = await table.reactions.add(line, { by: member, id: envelope.id });
  // A whole crowd is answered at once.
  await backgroundTurn();
  return seq;
}

export function refused({ services }: LiveTable, { error }: Refusal): Reply {
  services.metrics?.refusals.inc({ code: error.code });
  return { ok: false, error };
}
