import { shareSchemaClasses } from "@matchtable/client/share-schema-classes";
import { exitWithParent, tellParent } from "../child-processes.ts";
import type { Plan } from "../plan.ts";
import { botMaker } from "./bot-maker.ts";
import type { Tally } from "./meter.ts";
import { PartyPool } from "./party-pool.ts";
import { TablePool } from "./table-pool.ts";

const TALLY_MS = 100;

export type ToWorker =
  | { readonly type: "seat"; readonly plan: Plan }
  | { readonly type: "measure" | "audit" }
  | { readonly type: "stop"; readonly interrupted: boolean };

type Stage = "tally" | "seated" | "stopped" | "audited";

export type FromWorker = { readonly type: "listening" } | { readonly type: Stage; readonly tally: Tally };

const tell: (message: FromWorker) => void = tellParent;

/** What a worker process runs. */
export function runWorker(): void {
  exitWithParent();
  shareSchemaClasses();
  const made = Promise.withResolvers<TablePool>();
  let stopping: Promise<void> | undefined;
  process.on("message", async (message: ToWorker) => {
    if (message.type === "seat") {
      const { plan } = message;
      made.resolve(new (plan.party ? PartyPool : TablePool)(plan, await botMaker(plan)));
    }
    const pool = await made.promise;
    const report = (type: Stage, measured?: boolean): void =>
      tell({ type, tally: pool.meter.take(measured) });
    if (message.type === "seat") {
      setInterval(() => report("tally"), TALLY_MS);
      void pool.pinger.run();
      await pool.seat();
      report("seated");
    } else if (message.type === "measure") {
      report("tally", true);
      void pool.start()?.then(() => report("stopped", false));
      pool.churn();
    } else if (message.type === "stop") {
      stopping = pool.stop(message.interrupted);
      await stopping;
      report("stopped", false);
    } else {
      await stopping;
      await pool.audit();
      report("audited");
    }
  });
  tell({ type: "listening" });
}
