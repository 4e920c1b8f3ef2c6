import { appendFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Api, ApiError } from "@matchtable/client/api";
import { MAX_ROUNDS } from "@matchtable/protocol/party";
import { BOT_LEVELS, GAME_IDS } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arguments.ts";
import { sendConsoleToStandardError } from "../bot-file/console.ts";
import { describeFault } from "../bot-file/fault.ts";
import { gameFor } from "../bot-file/load.ts";
import { Failure, writeOrFail } from "../failure.ts";
import { ROLES, type Role } from "../loadtest/child-processes.ts";
import { type OwnServer, serve, startOwnServer } from "../loadtest/own-server.ts";
import { clientsAt, type Plan } from "../loadtest/plan.ts";
import { htmlOf } from "../loadtest/report/html.ts";
import { failuresOf, type Report, type TimelinePoint } from "../loadtest/report/report.ts";
import { progressLine, summaryOf, verdict } from "../loadtest/report/text.ts";
import { runLoad } from "../loadtest/run.ts";
import { serverAddress } from "../server-address.ts";

const DAY_SECONDS = 86_400;
const SLOWEST_RATE = 0.001;
const JOINS_PER_SECOND = 400;
const CLIENTS_PER_PROCESS = 2500;
const MAX_PROCESSES = 64;

type Defaulted = "ramp" | "processes";

interface Flags extends Omit<Plan, "url" | Defaulted>, Partial<Pick<Plan, Defaulted>> {
  readonly maxP99?: number;
  readonly json?: boolean;
  readonly html?: string;
  readonly role?: Role;
}

function amount(min: number, max: number, orZero = false): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if ((value >= min && value <= max) || (orZero && value === 0)) return value;
    throw new InvalidArgumentError(`Expected ${orZero ? "0, or " : ""}a number from ${min} to ${max}.`);
  };
}

export function define(command: Command): void {
  command
    .description("fill tables with bot clients, and measure the server")
    .argument("[url]", "a server of yours (default: a throwaway one on loopback)", serverAddress)
    .addOption(
      new Option("--game <game>", `the game to play (default: the bot file's, or ${GAME_IDS[0]})`).choices(
        GAME_IDS,
      ),
    )
    .option("--tables <count>", "tables at once", wholeNumber(1, 100_000), 10)
    .addOption(
      new Option("--party <people>", "play one party, in place of --tables")
        .argParser(wholeNumber(2, 10_000))
        .conflicts(["tables", "spectators", "matches", "ramp", "processes"]),
    )
    .option(
      "--rounds <count>",
      "rounds of the party, which share the duration",
      wholeNumber(1, MAX_ROUNDS),
      3,
    )
    .option("--players <count>", "players at each table", wholeNumber(1, 100), 4)
    .option("--spectators <count>", "spectators at each table", wholeNumber(0, 10_000), 0)
    .option("--rate <moves>", "moves a second at each table; 0 for idle", amount(SLOWEST_RATE, 1000, true), 1)
    .option("--duration <seconds>", "how long to measure, after the ramp", amount(0.1, DAY_SECONDS), 30)
    .option(
      "--ramp <seconds>",
      `time to fill the tables (default: ${JOINS_PER_SECOND} clients a second)`,
      amount(0, 3600),
    )
    .option("--churn <percent>", "share of the clients that drop and rejoin each second", amount(0, 100), 0)
    .option(
      "--matches <count>",
      "replace a table after so many matches (default: never)",
      wholeNumber(1, 1e6),
    )
    .addOption(new Option("--level <level>", "the bots' level").choices(BOT_LEVELS).default("normal"))
    .option("--bot <file>", "a bot file to play every seat, in place of the built-in bots")
    .option(
      "--processes <count>",
      `worker processes (default: one for ${CLIENTS_PER_PROCESS} clients, and at most one a core)`,
      wholeNumber(1, MAX_PROCESSES),
    )
    .option(
      "--max-p99 <ms>",
      "fail if the 99th percentile of latency is higher",
      amount(0, DAY_SECONDS * 1000),
    )
    .option("--max-stall <ms>", "fail if any one answer takes longer", amount(1, 600_000), 5000)
    .addOption(new Option("--admin-token <token>", "passes the per-address limits").env("ADMIN_TOKEN"))
    .addOption(new Option("--password <password>", "for creating tables").env("SERVER_PASSWORD"))
    .option("--json", "print the report as JSON")
    .option("--html <file>", "also write a report with charts")
    .addOption(new Option("--role <role>").choices(ROLES).hideHelp())
    .action(async (url: string | undefined, given: Omit<Flags, "game"> & Partial<Flags>) => {
      if (given.role === "server") return serve();
      sendConsoleToStandardError();
      if (given.role === "worker") {
        // Without Node's own WebSocket the SDK uses `ws`, which costs less for each socket and each message.
        Reflect.deleteProperty(globalThis, "WebSocket");
        return (await import("../loadtest/worker/main.ts")).runWorker();
      }
      const flags = { ...given, game: await gameFor(given.bot ? [given.bot] : [], given.game) };
      const { min, max } = games[flags.game].seats;
      if (flags.players < min || flags.players > max) {
        command.error(`error: ${flags.game} takes ${min} to ${max} players.`);
      }
      // Found now, and not after a long run.
      if (flags.html) writeOrFail(flags.html, (file) => appendFileSync(file, ""));
      printReport(await measure(url, flags), flags);
    });
}

async function measure(url: string | undefined, flags: Flags): Promise<Report> {
  if (url) await checkServer(url, flags);
  const interrupt = new AbortController();
  // Not `once`: a terminal and a wrapping process may both pass on one Ctrl-C.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupt.abort());
  const own: OwnServer | undefined = url ? undefined : await startOwnServer();
  const clients = flags.tables * clientsAt(flags);
  // Even with no core to spare: one large heap would stall every client whenever it was collected.
  const processes = Math.min(Math.ceil(clients / CLIENTS_PER_PROCESS), availableParallelism(), MAX_PROCESSES);
  const plan: Plan = {
    ...flags,
    url: own?.url ?? (url as string),
    adminToken: own?.adminToken ?? flags.adminToken,
    ramp: flags.ramp ?? Math.floor(clients / JOINS_PER_SECOND),
    processes: Math.min(flags.processes ?? processes, flags.tables),
  };
  try {
    return await runLoad(plan, interrupt.signal, showProgress);
  } finally {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
    await own?.stop();
  }
}

async function checkServer(url: string, { adminToken, password }: Flags): Promise<void> {
  const { passwordRequired } = await new Api(url, adminToken).info().catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    throw new Failure(error.status === 404 ? `No Matchtable server answered at ${url}.` : error.message);
  });
  if (passwordRequired && !password) {
    throw new Failure(`The server at ${url} needs its password: give --password or set SERVER_PASSWORD.`);
  }
}

function showProgress(point: TimelinePoint): void {
  const line = progressLine(point);
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
}

function printReport(report: Report, { maxP99, json, html }: Flags): void {
  const failures = failuresOf(report, maxP99);
  const ok = failures.length === 0;
  process.stdout.write(json ? `${JSON.stringify({ ok, failures, ...report })}\n` : summaryOf(report));
  if (html) writeOrFail(html, (file) => writeFileSync(file, htmlOf(report, failures)));
  for (const fault of report.botFaults) process.stderr.write(`${describeFault(fault)}\n`);
  if (!ok) throw new Failure(verdict(failures));
  if (!json) process.stdout.write(`${verdict(failures)}\n`);
}
