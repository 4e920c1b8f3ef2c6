import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  READER_LIMITS,
  type Reading,
  type ReadOptions,
  readPack,
  SEPARATOR_NAMES,
  toCsv,
  warningsOf,
} from "@matchtable/packs/reader";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";

interface Flags extends ReadOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command): void {
  command
    .description("Read a file of flashcards as the lobby would, and print its pairs")
    .argument("<file>", "CSV, TSV, xlsx, a Quizlet or Anki text export, or typed lines; - for standard input")
    .option(
      "--separator <text>",
      `between the sides: ${SEPARATOR_NAMES.join(", ")}, or the text itself`,
      mark,
    )
    .option("--card-separator <text>", "between cards, such as ; or \\n", mark)
    .option("--encoding <label>", "such as utf-8, windows-1251 or shift_jis")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--columns <name,meaning>", "the two columns, counted from 1", columns)
    .option("--swap", "exchange names and meanings")
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is a pair")
    .option("--join-lines", "a line with no separator continues the card before it")
    .option("--no-join-lines", "such a line is left out")
    .option("--html", "reduce HTML to its text")
    .option("--no-html", "keep HTML as it is written")
    .option("--json", "print one JSON document")
    .addOption(new Option("--csv", "print CSV that is safe to open in a spreadsheet").conflicts("json"))
    .action(async (file: string, flags: Flags) => {
      const reading = await read(file, flags);
      if (flags.json) printJson(reading);
      else printText(reading, flags.csv ?? false);
    });
}

async function read(file: string, options: ReadOptions): Promise<Reading | Refusal> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough for the reader to refuse, however large or endless the file is.
    const range = { end: READER_LIMITS.bytes };
    bytes = await buffer(createReadStream(file, file === "-" ? { ...range, fd: 0 } : range));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    return refuse("cannot-open", `Cannot open ${file}: ${causes[code] ?? code}.`);
  }
  return readPack({ bytes, fileName: basename(file) }, options);
}

function printJson(reading: Reading | Refusal): void {
  const document = isRefusal(reading)
    ? reading
    : {
        ...(reading.problem ? { error: reading.problem } : { pairs: reading.pairs }),
        warnings: warningsOf(reading),
      };
  process.stdout.write(`${JSON.stringify(document)}\n`);
  if (isRefusal(document)) process.exitCode = 1;
}

function printText(reading: Reading | Refusal, csv: boolean): void {
  if (isRefusal(reading)) throw new Failure(reading.error.message);
  const warnings = warningsOf(reading).map((warning) => `${warning}\n`);
  if (reading.problem) throw new Failure(warnings.join("") + reading.problem.message);
  const lines = reading.pairs.map(({ name, meaning }) => `${`${name}\t${meaning}`.replaceAll("\n", " ")}\n`);
  process.stdout.write(csv ? toCsv(reading.pairs) : lines.join(""));
  process.stderr.write(`${warnings.join("")}${reading.pairs.length} pairs.\n`);
}

/** A shell makes tabs and line breaks hard to type, so their usual escapes are accepted. */
function mark(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected at least one character.");
  return text.replaceAll("\\t", "\t").replaceAll("\\n", "\n");
}

function columns(text: string): [number, number] {
  const [name, meaning, ...more] = text.split(",").map(wholeNumber(1, READER_LIMITS.columns));
  if (name && meaning && name !== meaning && more.length === 0) return [name - 1, meaning - 1];
  throw new InvalidArgumentError("Expected two different columns, as in 2,3.");
}
