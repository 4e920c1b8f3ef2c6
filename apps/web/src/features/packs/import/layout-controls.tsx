import { t } from "@lingui/core/macro";
import { ENCODINGS, type ParsedPack, type ReadOptions, SEPARATOR_NAMES } from "@matchtable/packs";
import type { VNode } from "preact";
import { formatGrouped, formatNumber } from "../../../i18n/index.ts";
import { type Choice, Select, Switch } from "../../../kit/index.ts";
import { MarkField } from "./mark-field.tsx";
import { noticeText } from "./notice-text.ts";

export interface LayoutProps {
  readonly parsed: ParsedPack;
  readonly options: ReadOptions;
  /** `fixes` is set to undefined where the rows get new numbers. */
  readonly onChange: (options: ReadOptions) => void;
}

export type Setting = keyof ReadOptions;
type Flag = "header" | "listMarks" | "quotes" | "html" | "clozes";

const JOINS = [true, "next", false] as const;

function named(code: "separator" | "encoding", value: string): Choice<string> {
  return { value, label: noticeText({ code, params: { reason: value } }) };
}

/** A control for each setting that applies to this source, showing what the reader worked out. */
export function layoutControls(props: LayoutProps): [Setting, VNode][] {
  const { parsed, options, onChange } = props;
  const { layout, decks, sheets, parts } = parsed;
  const set = (change: ReadOptions): void => onChange({ ...options, ...change });
  const anew = { columns: undefined, readings: undefined, part: undefined };
  const lineBreak = { value: "\n", label: t`Line break` };
  const flag = (key: Flag, label: string): VNode | false =>
    layout[key] !== undefined && (
      <Switch
        label={label}
        checked={options[key] ?? layout[key]}
        onChange={(value) => set({ [key]: value })}
      />
    );

  const controls: Partial<Record<Setting, VNode | false>> = {
    deck: decks.length > 1 && (
      <Select
        label={t({ message: "Deck", context: "of flashcards in Anki" })}
        value={options.deck ?? ""}
        choices={[
          { value: "", label: t`All decks` },
          ...decks.map((deck) => ({ value: deck, label: deck.replaceAll("::", " › ") })),
        ]}
        onChange={(deck) => set({ ...anew, deck })}
      />
    ),
    sheet: sheets.length > 1 && (
      <Select
        label={t({ message: "Sheet", context: "of a workbook" })}
        value={options.sheet ?? layout.sheet ?? ""}
        choices={sheets.map((sheet) => ({ value: sheet, label: sheet }))}
        onChange={(sheet) => onChange({ sheet, fixes: undefined })}
      />
    ),
    part: parts.length > 0 && (
      <Select
        label={t({ message: "Part", context: "of a large deck" })}
        value={options.part ?? 0}
        choices={[
          { value: 0, label: t`Choose a part` },
          ...parts.map(({ first, last }, at) => ({
            value: at + 1,
            label: t`Pairs ${{ first: formatGrouped(first) }} to ${{ last: formatGrouped(last) }}`,
          })),
        ]}
        onChange={(part) => set({ part })}
      />
    ),
    separator: layout.separator !== undefined && (
      <MarkField
        label={t`Separator`}
        value={options.separator ?? layout.separator}
        choices={[...SEPARATOR_NAMES.map((name) => named("separator", name)), lineBreak]}
        onChange={(separator) => set({ ...anew, separator })}
      />
    ),
    cardSeparator: layout.cardSeparator !== undefined && (
      <MarkField
        label={t`Between cards`}
        value={options.cardSeparator ?? layout.cardSeparator}
        choices={[
          lineBreak,
          { value: "\n\n", label: t`Blank line` },
          { ...named("separator", "semicolon"), value: ";" },
          { value: ";\n", label: t`Semicolon and line break` },
        ]}
        onChange={(cardSeparator) => set({ ...anew, cardSeparator, fixes: undefined, added: undefined })}
      />
    ),
    encoding: layout.encoding !== undefined && (
      <Select
        label={t`Encoding`}
        value={options.encoding ?? layout.encoding}
        choices={ENCODINGS.map((encoding) => named("encoding", encoding))}
        onChange={(encoding) => set({ encoding })}
      />
    ),
    columns: parsed.columns.length > 1 && <ColumnFields {...props} />,
    joinLines: layout.joinLines !== undefined && (
      <Select
        label={t`A line with only one side`}
        value={JOINS.indexOf(options.joinLines ?? layout.joinLines)}
        choices={[t`Continues the card before`, t`Begins the next card`, t`Is left out`].map(
          (label, value) => ({ value, label }),
        )}
        onChange={(at) => set({ joinLines: JOINS[at] })}
      />
    ),
    header: flag("header", t`The first row is a header`),
    listMarks: flag("listMarks", t`Remove the list's numbers or bullets`),
    quotes: flag("quotes", t`Remove quotation marks around a side`),
    html: flag("html", t`Remove HTML formatting`),
    clozes: flag("clozes", t`Make each cloze a gap and its answer`),
  };
  return Object.entries(controls).flatMap(([key, control]) => (control ? [[key as Setting, control]] : []));
}

function ColumnFields({ parsed: { columns, layout }, options, onChange }: LayoutProps): VNode {
  const fields = layout.deck !== undefined;
  const [first = 0, second = 1] = (options.columns ?? layout.columns ?? []).map(Number);
  const [name, meaning] = options.swap ? [second, first] : [first, second];
  const set = (names: number, meanings: number, readings = options.readings): void =>
    onChange({
      ...options,
      columns: [names, meanings],
      readings: readings === -1 ? undefined : readings,
      swap: false,
    });
  const choices = columns.map(({ index, label }) => ({
    value: index,
    label: fields ? label : `${formatNumber(index + 1)}: ${label}`,
  }));
  return (
    <>
      <Select
        label={fields ? t`Names from field` : t`Names from column`}
        value={name}
        choices={choices}
        onChange={(column) => set(column, column === meaning ? name : meaning)}
      />
      <Select
        label={fields ? t`Meanings from field` : t`Meanings from column`}
        value={meaning}
        choices={choices}
        onChange={(column) => set(column === name ? meaning : name, column)}
      />
      {columns.length > 2 && (
        <Select
          label={t`Reading above each name`}
          value={Number(options.readings ?? -1)}
          choices={[{ value: -1, label: t({ message: "None", context: "no reading" }) }, ...choices]}
          onChange={(column) => set(name, meaning, column)}
        />
      )}
    </>
  );
}
