import { shareSchemaClasses } from "@matchtable/client/share-schema-classes";
import { exitWithParent, tellParent } from "../child-processes.ts";
import type { Plan } from "../plan.ts";
import type { Tally } from "./meter.ts";
import { PartyPool } from "./party-pool.ts";
import { TablePool } from "./table-pool.ts";

const TALLY_MS = 100;

export type ToWorker =
  | { readonly type: "seat"; readonly plan: Plan }
  | { readonly type: "measure" }
  | { readonly type: "stop"; readonly interrupted: boolean };

export type FromWorker =
  { readonly type: "listening" } | { readonly type: "tally" | "seated" | "stopped"; readonly tally: Tally };

const tell: (message: FromWorker) => void = tellParent;

/** What a worker process runs. */
export function runWorker(): void {
  exitWithParent();
  shareSchemaClasses();
  let pool: TablePool;
  let tallies: NodeJS.Timeout;
  const stopped = (): void => {
    clearInterval(tallies);
    tell({ type: "stopped", tally: pool.meter.take() });
  };
  process.on("message", async (message: ToWorker) => {
    if (message.type === "seat") {
      pool = message.plan.party ? new PartyPool(message.plan) : new TablePool(message.plan);
      tallies = setInterval(() => tell({ type: "tally", tally: pool.meter.take() }), TALLY_MS);
      await pool.seat();
      tell({ type: "seated", tally: pool.meter.take() });
    } else if (message.type === "measure") {
      tell({ type: "tally", tally: pool.meter.take(true) });
      void pool.start()?.then(stopped);
      pool.churn();
    } else {
      await pool.stop(message.interrupted);
      stopped();
    }
  });
  tell({ type: "listening" });
}
