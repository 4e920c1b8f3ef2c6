import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  keepHeapSmall,
  type RunningServer,
  readSettings,
  settingsShape,
  startServer,
} from "@matchtable/server";
import { type Command, Option } from "commander";
import { renderUnicodeCompact } from "uqr";

/** Past this the process exits regardless. Every acknowledged move is already on disk. */
const STOP_DEADLINE_MS = 4000;

export function define(command: Command): void {
  const flags = Object.entries(settingsShape).map(([name, schema]) => {
    const fallback = schema.safeParse(undefined).data;
    const help = fallback === undefined ? schema.description : `${schema.description} (default: ${fallback})`;
    const option = new Option(`--${name.toLowerCase().replaceAll("_", "-")} <value>`, help).env(name);
    command.addOption(option);
    return { name, key: option.attributeName() };
  });
  command
    .description("serve the web app and the tables on one port")
    .action(async (given: Record<string, string>) => {
      const settings = readSettings(Object.fromEntries(flags.map(({ name, key }) => [name, given[key]])));
      keepHeapSmall();
      const server = await startServer(settings, { webDir: builtWebApp() });
      stopOnSignal(server);
      announce(server);
    });
}

/** The build puts it beside the bundled command. Run from source there is none, and Vite serves it. */
function builtWebApp(): string | undefined {
  const folder = join(import.meta.dirname, "web");
  return existsSync(folder) ? folder : undefined;
}

/** White on black whatever the terminal's theme, since the blocks draw the code's light parts. */
function qrCode(text: string): string {
  return renderUnicodeCompact(text, { border: 2 }).replace(/^.+$/gm, "  \x1b[97;40m$&\x1b[0m");
}

function announce({ url, inviteUrl, log }: RunningServer): void {
  log.info({ url, inviteUrl }, "listening");
  const addresses = `\n  Matchtable is at  ${url}\n${inviteUrl ? `  Friends can open  ${inviteUrl}\n` : ""}\n`;
  if (process.stdout.isTTY) process.stdout.write(addresses + (inviteUrl ? `${qrCode(inviteUrl)}\n\n` : ""));
  // Someone who typed `npm start` is looking for the address even through a pipe. Standard output stays JSON.
  else if (process.env.npm_lifecycle_event === "start") process.stderr.write(addresses);
}

function stopOnSignal(server: RunningServer): void {
  let stopping = false;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    // Not `once`: a terminal and a wrapping process may both pass on one Ctrl-C.
    process.on(signal, async () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => process.exit(0), STOP_DEADLINE_MS);
      await server.close();
      server.log.info("stopped");
      process.exit(0);
    });
  }
}
