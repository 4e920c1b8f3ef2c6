import { type ChildProcess, fork } from "node:child_process";

export const ROLES = ["server", "worker"] as const;

export type Role = (typeof ROLES)[number];

/** Runs this same command again, bundled or not, in one of the load test's inner roles. */
export function startChild(role: Role): ChildProcess {
  const child = fork(process.argv[1] as string, ["loadtest", "--role", role], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  // A message to a child that has ended fails, and its end is reported by `exit`.
  child.on("error", () => {});
  return child;
}

/** Disconnects from a child, which then ends by itself. One that does not is killed. */
export async function endChild(child: ChildProcess, timeoutMs: number): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const ended = new Promise((resolve) => child.once("exit", resolve));
  const kill = setTimeout(() => child.kill("SIGKILL"), timeoutMs);
  if (child.connected) child.disconnect();
  await ended;
  clearTimeout(kill);
}

/** In a child: the process ends when its parent disconnects or dies, and not at Ctrl-C, which is the parent's to handle. */
export function exitWithParent(cleanUp: () => void = () => {}): void {
  const end = (): void => {
    cleanUp();
    process.exit(0);
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  if (process.connected) process.once("disconnect", end);
  else end();
}

/** In a child. A parent that has gone is noticed by `exitWithParent`. */
export function tellParent(message: object): void {
  process.send?.(message, () => {});
}
