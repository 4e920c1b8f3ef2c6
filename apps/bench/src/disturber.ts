/** Runs one disturbance in a process of its own, so that its clients' work is not taken for the server's. */
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { DISTURBANCES, type Disturbance } from "./disturbances.ts";

const [name = "", url = "", dataDir = ""] = process.argv.slice(2);

async function askParent(message: string): Promise<number> {
  process.send?.(message);
  return (await once(process, "message"))[0];
}

process.on("disconnect", () => process.exit(0));
const act = await (DISTURBANCES[name] as Disturbance)({ url, dataDir, cpuMs: () => askParent("cpu") });
// A real crowd has processors of its own. On Linux a priority is one thread's, and V8 has several.
const threads = process.platform === "linux" ? readdirSync("/proc/self/task").map(Number) : [process.pid];
for (const thread of threads) setPriority(thread, constants.priority.PRIORITY_LOW);
await askParent("ready");
process.send?.(await act());
