import type { TableClient } from "@matchtable/client";
import type { Pair } from "@matchtable/rules";
import { accepted } from "./test-server.ts";

/**
 * Plays a race knowing every pair but those named in `gaps`, which it gets wrong until it is shown them.
 * Resolves to the wrong pairs that it tried.
 */
export async function raceAsPupil(client: TableClient, pairs: readonly Pair[], gaps: readonly string[]) {
  const mistakes: Pair[] = [];
  const isOver = () => client.state.status === "finished";
  const isAwaited = () => client.state.awaiting.includes(client.seat as number);
  await accepted(client.play({ type: "ready" }));
  for (;;) {
    await client.until(() => isOver() || isAwaited());
    if (isOver()) return mistakes;
    const { names, meanings } = (client.view?.secret ?? {}) as { names: string[]; meanings: string[] };
    const right = pairs.find(({ name }) => name === names[0]) as Pair;
    const knows = !gaps.includes(right.name) || mistakes.some(({ name }) => name === right.name);
    const guess = meanings.find((meaning) => meaning !== right.meaning) as string;
    const tried = { name: right.name, meaning: knows ? right.meaning : guess };
    if (!knows) mistakes.push(tried);
    await accepted(client.play({ type: "pair", ...tried }));
  }
}
