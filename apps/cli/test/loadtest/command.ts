import { spawn } from "node:child_process";
import { once } from "node:events";
import { COMPILE_CACHE, MAIN } from "@matchtable/testing/command";
import { onTestFinished } from "vitest";

/** Runs the real command. Its children share its standard error, so `ended` also waits for all of them. */
export function loadtest(args: string, env: Record<string, string> = {}, cwd?: string) {
  const child = spawn(process.execPath, [MAIN, "loadtest", ...args.split(" ")], {
    env: { ...COMPILE_CACHE, ...env },
    cwd,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (text) => (output[name] += text));
  return {
    child,
    async progress(pattern: RegExp) {
      while (!pattern.test(output.stderr)) await once(child.stderr, "data");
    },
    ended: once(child, "close").then(([status]) => ({
      status,
      ...output,
      report: output.stdout.startsWith("{") ? JSON.parse(output.stdout) : undefined,
    })),
  };
}
