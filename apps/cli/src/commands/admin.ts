import { createWriteStream, existsSync, rmSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { AdminApi } from "@matchtable/client/admin-api";
import { ApiError } from "@matchtable/client/api";
import { ADMIN_LIMITS, LISTED_STATUSES, type TableListQuery } from "@matchtable/protocol/admin";
import { type Command, Option } from "commander";
import { detailText, healthText, tablesText } from "../admin/text.ts";
import { wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { serverAddress } from "../server-address.ts";

interface Flags {
  readonly url?: string;
  readonly adminToken?: string;
  readonly json?: boolean;
}

/** The server's answer, and the lines that say it. */
type Outcome = readonly [answer: object, lines: readonly string[]];

function explained(error: unknown, url: string): unknown {
  if (!(error instanceof ApiError)) return error;
  if (error.code === "not-found")
    return new Failure(`The server at ${url} has no ADMIN_TOKEN. Set one and restart it.`);
  if (error.code === "token-required")
    return new Failure(`That is not the ADMIN_TOKEN of the server at ${url}.`);
  return new Failure(error.message);
}

async function saveBackup(api: AdminApi, file: string): Promise<Outcome> {
  if (existsSync(file)) throw new Failure(`${file} already exists. Choose another name.`);
  const { content } = await api.backup();
  try {
    await pipeline(content, createWriteStream(file, { mode: 0o600 }));
  } catch (error) {
    rmSync(file, { force: true });
    throw new Failure(`Cannot save ${file}: ${(error as Error).message}.`);
  }
  return [{ ok: true, file }, [`Saved ${file}`]];
}

export function define(command: Command): void {
  command
    .description("see, close and erase the tables of a running server, and speak to its players")
    .option("--url <url>", "the server (default: this machine, on PORT)", serverAddress)
    .addOption(
      new Option("--admin-token <token>", "the server's; safer in the environment").env("ADMIN_TOKEN"),
    )
    .option("--json", "print one JSON document")
    .configureHelp({ showGlobalOptions: true });

  async function run(act: (api: AdminApi) => Promise<Outcome>): Promise<void> {
    const { url = `http://localhost:${process.env.PORT || 2567}/`, adminToken, json } = command.opts<Flags>();
    if (!adminToken) throw new Failure("Set ADMIN_TOKEN to the server's, or give --admin-token.");
    const [answer, lines] = await act(new AdminApi(url, adminToken)).catch((error) =>
      Promise.reject(explained(error, url)),
    );
    // People's text must not drive the terminal.
    const text = lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
    process.stdout.write(`${json ? JSON.stringify(answer) : text}\n`);
  }

  command
    .command("health")
    .description("people, tables, move latency, the store and the version")
    .action(() =>
      run(async (api) => {
        const health = await api.health();
        return [health, healthText(health)];
      }),
    );

  command
    .command("tables")
    .description("list tables and parties, last used first")
    .argument("[search]", "part of a code or of a name")
    .addOption(new Option("--status <status>", "only those").choices(LISTED_STATUSES))
    .option("--after <next>", "go on from an earlier page")
    .action((q: string | undefined, flags: TableListQuery) =>
      run(async (api) => {
        const page = await api.tables({ ...flags, q });
        return [
          page,
          [...tablesText(page.tables), ...(page.next ? [`For more, add: --after ${page.next}`] : [])],
        ];
      }),
    );

  command
    .command("show")
    .description("the people and chat of a table or a party")
    .argument("<code>")
    .action((code: string) =>
      run(async (api) => {
        const table = await api.show(code);
        return [table, detailText(table)];
      }),
    );

  command
    .command("close")
    .description("end its match and send everyone away for good; its replays stay")
    .argument("<code>")
    .action((code: string) => run(async (api) => [await api.close(code), [`Closed ${code}.`]]));

  command
    .command("erase")
    .description("delete it with its replays, and a party with its tables; this cannot be undone")
    .argument("<code>")
    .action((code: string) =>
      run(async (api) => {
        const answer = await api.erase(code);
        const left = answer.cleared ? "" : " Its last bytes will be cleared within 15 minutes.";
        return [answer, [`Erased ${answer.erased.join(", ")}.${left} Earlier backups still hold it.`]];
      }),
    );

  command
    .command("announce")
    .description("show a message on every connected page")
    .argument("<text...>")
    .option(
      "--minutes <n>",
      "how long it stays up (default: 60)",
      wholeNumber(1, ADMIN_LIMITS.announcementMinutes),
    )
    .action((words: string[], { minutes }: { minutes?: number }) =>
      run(async (api) => [await api.announce({ text: words.join(" "), minutes }), ["Announced."]]),
    );

  command
    .command("withdraw")
    .description("take the announcement down")
    .action(() => run(async (api) => [await api.withdrawAnnouncement(), ["Withdrawn."]]));

  command
    .command("stop-new")
    .description("refuse new tables and parties until allow-new or a restart")
    .action(() => run(async (api) => [await api.allowNewTables(false), ["New tables are stopped."]]));

  command
    .command("allow-new")
    .description("take new tables and parties again")
    .action(() => run(async (api) => [await api.allowNewTables(true), ["New tables are allowed."]]));

  command
    .command("backup")
    .description("download a backup")
    .argument("<file>")
    .action((file: string) => run((api) => saveBackup(api, file)));
}
