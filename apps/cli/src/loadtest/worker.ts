import { shareSchemaClasses } from "@matchtable/client/share-schema-classes";
import { followParent, tellParent } from "./children.ts";
import { Crowd } from "./crowd.ts";
import type { Tally } from "./meter.ts";
import type { Plan } from "./plan.ts";

const TALLY_MS = 100;

export type Order =
  | { readonly type: "seat"; readonly plan: Plan }
  | { readonly type: "measure" }
  | { readonly type: "stop"; readonly interrupted: boolean };

export type News =
  { readonly type: "listening" } | { readonly type: "tally" | "seated" | "stopped"; readonly tally: Tally };

const tell: (news: News) => void = tellParent;

/** The whole life of a worker process. */
export function work(): void {
  followParent();
  shareSchemaClasses();
  let crowd: Crowd;
  let tallies: NodeJS.Timeout;
  process.on("message", async (order: Order) => {
    if (order.type === "seat") {
      crowd = new Crowd(order.plan);
      tallies = setInterval(() => tell({ type: "tally", tally: crowd.meter.take() }), TALLY_MS);
      await crowd.seat();
      tell({ type: "seated", tally: crowd.meter.take() });
    } else if (order.type === "measure") {
      tell({ type: "tally", tally: crowd.meter.take(true) });
      crowd.start();
      crowd.churn();
    } else {
      await crowd.stop(order.interrupted);
      clearInterval(tallies);
      tell({ type: "stopped", tally: crowd.meter.take() });
    }
  });
  tell({ type: "listening" });
}
