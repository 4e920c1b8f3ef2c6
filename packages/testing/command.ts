import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const MAIN = join(import.meta.dirname, "../../apps/cli/src/main.ts");

/** The tests start the command dozens of times, and this saves nearly half of each start. */
export const COMPILE_CACHE = { NODE_COMPILE_CACHE: join(tmpdir(), "matchtable-compile-cache") };

/** Runs the real command to its end, with none of this process's environment. */
export function run(
  args: string[],
  input = "",
  cwd?: string,
  main = MAIN,
): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { env: COMPILE_CACHE, timeout: 100_000, cwd };
    const child = execFile(process.execPath, [main, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? Number.NaN) : 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

export const matchtable = (...args: string[]) => run(args);
