import { Console } from "node:console";

/** Keeps what a bot file prints out of the command's result. */
export function sendConsoleToStandardError(): void {
  globalThis.console = new Console(process.stderr);
}
