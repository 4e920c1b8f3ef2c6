/** Part of `npm run lint`: names each message that a language lacks or has broken. */
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Compiled } from "./src/i18n/pseudo-language.ts";

interface Argument {
  readonly name: string;
  readonly kind?: string;
  readonly choices: readonly string[];
}

function argumentsOf(message: Compiled): Argument[] {
  return [message].flat().flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, kind, choices] = token;
    const branches = Object.entries(typeof choices === "object" ? (choices ?? {}) : {}).filter(
      ([key]) => key !== "offset",
    );
    return [
      { name, kind, choices: branches.map(([key]) => key) },
      ...branches.flatMap(([, branch]) => argumentsOf(branch)),
    ];
  });
}

/** The forms that a count at a table can take. Some languages have another for fractions or for millions. */
function pluralFormsOf(language: string): Set<string> {
  const rules = new Intl.PluralRules(language);
  return new Set(["other", ...Array.from({ length: 130 }, (_, count) => rules.select(count))]);
}

export function faultsOf(english: string, translation: string, language: string): string[] {
  if (!translation.trim()) return ["is missing"];
  let found: Argument[];
  try {
    found = argumentsOf(compileMessageOrThrow(translation) as Compiled);
  } catch {
    return ["is not valid ICU"];
  }
  const wanted = argumentsOf(compileMessageOrThrow(english) as Compiled);
  const has = (list: Argument[], name: string): boolean => list.some((other) => other.name === name);
  // A language may have one wording where English chooses among several, but a value that is shown must stay.
  const shown = wanted.filter(
    ({ kind }) => kind !== "select" && (kind !== "plural" || english.includes("#")),
  );
  const faults = [
    ...shown.filter(({ name }) => !has(found, name)).map(({ name }) => `lacks {${name}}`),
    ...found.filter(({ name }) => !has(wanted, name)).map(({ name }) => `has an unknown {${name}}`),
  ];
  for (const { name, kind, choices } of found) {
    const known = wanted.filter((other) => other.name === name).flatMap((other) => other.choices);
    const exact = (form: string): boolean => choices.includes(`${["zero", "one", "two"].indexOf(form)}`);
    const needed = kind === "plural" ? [...pluralFormsOf(language)] : kind === "select" ? ["other"] : [];
    for (const form of needed)
      if (!choices.includes(form) && !exact(form)) faults.push(`lacks the form "${form}" of {${name}}`);
    if (kind === "select")
      for (const choice of choices)
        if (!known.includes(choice) && !SUBJECTS.includes(choice))
          faults.push(`has an unknown choice "${choice}" of {${name}}`);
  }
  const bold = (text: string): string => text.match(/<\/?b>/g)?.join("") ?? "";
  if (!/^(<b><\/b>)*$/.test(bold(translation)) || !bold(english) !== !bold(translation))
    faults.push("has lost or broken its <b>");
  return [...new Set(faults)];
}

/** English may leave one of these to `other`. */
const SUBJECTS = ["you", "someone", "youAndOthers"];

export async function faultsIn(folder: string): Promise<string[]> {
  const read = (filename: string) =>
    formatter().parse(readFileSync(join(folder, filename), "utf8"), {
      locale: dirname(filename),
      sourceLocale: "en",
      filename,
    });
  const faults: string[] = [];
  for (const language of globSync("*", { cwd: folder }).filter((name) => name !== "en")) {
    const seen = new Map<string, string>();
    for (const source of globSync("en/*.po", { cwd: folder })) {
      const file = join(language, basename(source));
      const translated = await read(file);
      for (const [id, { translation: english = "" }] of Object.entries(await read(source))) {
        const translation = translated[id]?.translation ?? "";
        const found = faultsOf(english, translation, language);
        // The page keeps one translation of a message, whichever part it came from.
        if ((seen.get(id) ?? translation) !== translation)
          found.push("differs from the same message in another part");
        seen.set(id, translation);
        faults.push(...found.map((fault) => `${file}: “${english}” ${fault}`));
      }
    }
  }
  return faults;
}

if (import.meta.main) {
  const faults = await faultsIn(join(import.meta.dirname, "locales"));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
