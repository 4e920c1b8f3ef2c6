import { createReadStream, openAsBlob, statSync } from "node:fs";
import { basename } from "node:path";
import {
  type ColumnRef,
  type ParsedPack,
  READER_LIMITS,
  type ReadOptions,
  readPack,
  SEPARATOR_NAMES,
  type Source,
  toCsv,
} from "@matchtable/packs";
import { errorInEnglish, inEnglish, warningsOf } from "@matchtable/packs/english";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { startOf } from "../stream-start.ts";

interface Flags extends ReadOptions {
  readonly fields?: ReadOptions["columns"];
  readonly joinToNext?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command): void {
  command
    .description("Read a file of flashcards as the lobby would, and print its pairs")
    .argument(
      "<file>",
      "CSV, TSV, xlsx, apkg, a Quizlet or Anki text export, or typed lines; - for standard input",
    )
    .option(
      "--separator <text>",
      `between the sides: ${SEPARATOR_NAMES.join(", ")}, or the text itself`,
      mark,
    )
    .option("--card-separator <text>", "between cards, such as ; or \\n", mark)
    .option("--encoding <label>", "such as utf-8, windows-1251 or shift_jis")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--deck <name>", "the deck of an Anki package, such as French::Verbs")
    .option("--columns <name,meaning>", "the two columns, by heading or counted from 1", columns)
    .addOption(
      new Option("--fields <name,meaning>", "the two fields of Anki's notes")
        .argParser(columns)
        .conflicts("columns"),
    )
    .option("--readings <column>", "the column or field to show above each name", column)
    .option(
      "--part <number>",
      "which part to take of more pairs than a pack holds",
      wholeNumber(1, READER_LIMITS.rows),
    )
    .option("--swap", "exchange names and meanings")
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is a pair")
    .option("--join-lines", "a line with no separator continues the card before it")
    .option("--no-join-lines", "such a line is left out")
    .addOption(new Option("--join-to-next", "such a line begins the next card").conflicts("joinLines"))
    .option("--list-marks", "remove a list's numbers or bullets")
    .option("--no-list-marks", "keep them")
    .option("--quotes", "quotation marks around a side are CSV's")
    .option("--no-quotes", "they are text")
    .option("--no-clozes", "fill in Anki's clozes, and take the meaning from the next field")
    .option("--html", "reduce HTML to its text")
    .option("--no-html", "keep HTML as it is written")
    .option("--json", "print one JSON document")
    .addOption(new Option("--csv", "print CSV that is safe to open in a spreadsheet").conflicts("json"))
    .action(async (file: string, flags: Flags) => {
      const pack = await read(file, {
        ...flags,
        columns: flags.fields ?? flags.columns,
        joinLines: flags.joinToNext ? "next" : flags.joinLines,
      });
      if (flags.json) printJson(pack);
      else printText(pack, flags.csv ?? false);
    });
}

async function read(file: string, options: ReadOptions): Promise<ParsedPack | Refusal> {
  let source: Source;
  try {
    source =
      file !== "-" && statSync(file).isFile()
        ? { file: await openAsBlob(file) }
        : {
            bytes: await startOf(file === "-" ? process.stdin : createReadStream(file), READER_LIMITS.bytes),
          };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    return refuse("cannot-open", `Cannot open ${file}: ${causes[code] ?? code}.`);
  }
  const pack = await readPack({ ...source, fileName: basename(file) }, options);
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

function column(text: string): ColumnRef {
  return /^[-+\d\s.]*$/.test(text) ? wholeNumber(1, READER_LIMITS.columns)(text) - 1 : text;
}

function columns(text: string): [ColumnRef, ColumnRef] {
  const [name, meaning, ...more] = text.split(",").map(column);
  if (name !== undefined && meaning !== undefined && name !== meaning && more.length === 0)
    return [name, meaning];
  throw new InvalidArgumentError("Expected two different columns, as in 2,3 or Front,Back.");
}
