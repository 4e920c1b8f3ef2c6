import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  type ParsedPack,
  READER_LIMITS,
  type ReadOptions,
  readPack,
  SEPARATOR_NAMES,
  toCsv,
} from "@matchtable/packs";
import { errorInEnglish, inEnglish, warningsOf } from "@matchtable/packs/english";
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
      const pack = await read(file, flags);
      if (flags.json) printJson(pack);
      else printText(pack, flags.csv ?? false);
    });
}

async function read(file: string, options: ReadOptions): Promise<ParsedPack | Refusal> {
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
  const pack = await readPack({ bytes, fileName: basename(file) }, options);
  return "error" in pack ? { error: errorInEnglish(pack.error) } : pack;
}

function printJson(pack: ParsedPack | Refusal): void {
  const document = isRefusal(pack)
    ? pack
    : {
        ...(pack.problem ? { error: errorInEnglish(pack.problem) } : { pairs: pack.pairs }),
        warnings: warningsOf(pack),
      };
  process.stdout.write(`${JSON.stringify(document)}\n`);
  if (isRefusal(document)) process.exitCode = 1;
}

function printText(pack: ParsedPack | Refusal, csv: boolean): void {
  if (isRefusal(pack)) throw new Failure(pack.error.message);
  const warnings = warningsOf(pack).map((warning) => `${warning}\n`);
  if (pack.problem) throw new Failure(warnings.join("") + inEnglish(pack.problem));
  const lines = pack.pairs.map(({ name, meaning }) => `${`${name}\t${meaning}`.replaceAll("\n", " ")}\n`);
  process.stdout.write(csv ? toCsv(pack.pairs) : lines.join(""));
  process.stderr.write(`${warnings.join("")}${pack.pairs.length} pairs.\n`);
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
