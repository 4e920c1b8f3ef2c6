import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { COMPILE_CACHE, MAIN } from "./command.ts";

export type ServerProcess = Awaited<ReturnType<typeof startServerProcess>>;

/** `matchtable serve` in a process of its own, on loopback. `command` replaces the way that it is run. */
export async function startServerProcess(env: Record<string, string>, command = [process.execPath, MAIN]) {
  const [program, ...args] = command as [string, ...string[]];
  const child = spawn(program, [...args, "serve"], {
    env: { PATH: process.env.PATH, HOST: "127.0.0.1", PORT: "0", ...COMPILE_CACHE, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const output: string[] = [];
  child.stderr.on("data", (text) => output.push(String(text)));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      output.push(line);
      if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).url);
    });
    child.once("close", (status) =>
      reject(new Error(`The server exited with ${status}: ${output.join("\n")}`)),
    );
  });
  return {
    url,
    port: new URL(url).port,
    child,
    /** Its log lines and anything on standard error. */
    output,
    /** Resolves with the exit status, or null if the signal killed it. */
    async stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}
