import { setTimeout as sleep } from "node:timers/promises";
import type { ChatLine } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Stamp } from "../log/entry.ts";
import type { LiveTable } from "./live-table.ts";

interface Gathering {
  count: number;
  readonly stored: Promise<number | Refusal>;
}

/** A crowd's reactions. Those of one kind that come together are one chat line, under the first name, with a count. */
export class GatheredReactions {
  readonly #table: LiveTable;
  readonly #open = new Map<ChatLine["reaction"], Gathering>();

  constructor(table: LiveTable) {
    this.#table = table;
  }

  add(line: ChatLine, sender: Omit<Stamp, "at">): Promise<number | Refusal> {
    const gathering = this.#open.get(line.reaction) ?? { count: 0, stored: this.#store(line, sender) };
    this.#open.set(line.reaction, gathering);
    gathering.count++;
    return gathering.stored;
  }

  async #store(line: ChatLine, sender: Omit<Stamp, "at">): Promise<number | Refusal> {
    const table = this.#table;
    await sleep(table.presence.gatherMs);
    const { count } = this.#open.get(line.reaction) as Gathering;
    this.#open.delete(line.reaction);
    return table.enqueue(() => {
      const { seq, lobby } = table.state;
      const name = lobby.members.find(({ id }) => id === line.member)?.name ?? line.name;
      const counted = { ...line, seq: seq + 1, name, ...(count > 1 && { count }) };
      return table.commit({ type: "chat", line: counted }, sender);
    }, true);
  }
}
