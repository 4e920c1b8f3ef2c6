import { existsSync } from "node:fs";
import { readSettings } from "@matchtable/server";
import type { Command } from "commander";
import { checkDataFolder, NO_FOLDER } from "../doctor/data-folder.ts";
import type { Finding } from "../doctor/finding.ts";
import { checkServer } from "../doctor/server.ts";
import { serverAddress } from "../server-address.ts";
import { type StoreFlags, storeSettings, withStoreFlags } from "../store-command.ts";

function lineOf({ check, verdict, text }: Finding): string {
  return `${(verdict === "problem" ? "PROBLEM" : verdict).padEnd(8)}${check}: ${text.replace(/\p{Cc}/gu, " ")}`;
}

export function define(command: Command): void {
  withStoreFlags(command)
    .description("check the data folder, and a running server's WebSockets, PUBLIC_URL and TRUST_PROXY")
    .argument(
      "[url]",
      "the address that players open (default: PUBLIC_URL, or this machine on PORT)",
      serverAddress,
    )
    .option("--json", "print one JSON document")
    .action(async (given: string | undefined, flags: StoreFlags & { json?: boolean }) => {
      const { PUBLIC_URL, PORT } = readSettings({
        PUBLIC_URL: process.env.PUBLIC_URL,
        PORT: process.env.PORT,
      });
      const url = given ?? PUBLIC_URL ?? `http://localhost:${PORT}/`;
      const store = storeSettings(flags);
      const elsewhere = given && !flags.dataDir && !existsSync(store.DATA_DIR);
      const findings = [elsewhere ? NO_FOLDER : checkDataFolder(store), ...(await checkServer(url))];
      const ok = findings.every(({ verdict }) => verdict !== "problem");
      process.stdout.write(
        `${flags.json ? JSON.stringify({ ok, findings }) : findings.map(lineOf).join("\n")}\n`,
      );
      process.exitCode = ok ? 0 : 1;
    });
}
