/** Runs one disturbance in a process of its own, so that its clients' work is not taken for the server's. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { DISTURBANCES, type Disturbance } from "./disturbances.ts";

const [name = "", url = "", dataDir = ""] = process.argv.slice(2);

async function askParent(message: string): Promise<number> {
  process.send?.(message);
  return (await once(process, "message"))[0];
}

process.on("disconnect", () => process.exit(0));
const act = await (DISTURBANCES[name] as Disturbance)({ url, dataDir, cpuMs: () => askParent("cpu") });
// A real crowd has processors of its own. On Linux a low priority would cover one thread, and still keep its time slice.
if (process.platform === "linux")
  execFileSync("chrt", ["--idle", "--all-tasks", "--pid", "0", `${process.pid}`]);
else setPriority(constants.priority.PRIORITY_LOW);
await askParent("ready");
process.send?.(await act());
