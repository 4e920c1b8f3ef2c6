import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { COMPILE_CACHE, MAIN } from "@matchtable/testing/command";
import { onTestFinished } from "vitest";

/** Runs the real command. Its children share its standard error, so `ended` also waits for all of them. */
export function loadtest(args: string, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [MAIN, "loadtest", ...args.split(" ")], {
    env: { ...COMPILE_CACHE, ...env },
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

type Tamper = (bytes: Buffer, ends: { near: Socket; far: Socket }) => Buffer;

/** A loopback relay that passes all that the server sends on its `nth` WebSocket through `tamper`. */
export async function tamperingRelay(serverUrl: string, nth: number, tamper: Tamper) {
  let webSockets = 0;
  const relay = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    let chosen = false;
    for (const socket of [near, far]) {
      socket.setNoDelay().on("error", () => {});
      socket.on("close", () => (socket === near ? far : near).destroy());
    }
    near.on("data", (bytes) => {
      if (bytes.includes("?sessionId=")) chosen = ++webSockets === nth;
      far.write(bytes);
    });
    far.on("data", (bytes: Buffer) => near.write(chosen ? tamper(bytes, { near, far }) : bytes));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`;
}
