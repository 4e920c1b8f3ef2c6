import { ENCODINGS, type Reading, type ReadOptions, SEPARATOR_NAMES } from "@matchtable/packs/reader";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Choice, Switch } from "../../../kit/index.ts";
import { packs } from "../../../messages/packs.ts";

interface LayoutFormProps {
  readonly reading: Reading;
  readonly options: ReadOptions;
  readonly onChange: (options: ReadOptions) => void;
}

const text = packs.layout;
const SEPARATORS: readonly Choice<string>[] = [
  ...SEPARATOR_NAMES.map((name) => ({ value: name, label: text.separators[name] })),
  { value: "\n", label: text.lineBreak },
];
const CARD_SEPARATORS: readonly Choice<string>[] = [
  { value: "\n", label: text.lineBreak },
  { value: "\n\n", label: text.blankLine },
  { value: ";", label: text.separators.semicolon },
];
const ENCODING_CHOICES = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }));

/** Shows what the reader worked out, and lets the host overrule it. It starts open when the reader found no separator. */
export function LayoutForm({ reading, options, onChange }: LayoutFormProps): VNode {
  const [open, setOpen] = useState(reading.problem?.code === "no-separator");
  const chosen = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const layout: ReadOptions = { ...reading.layout, ...chosen };
  const set = (change: ReadOptions): void => onChange({ ...options, ...change });

  const [first = 0, second = 1] = layout.columns ?? [];
  const [name, meaning] = options.swap ? [second, first] : [first, second];
  const setColumns = (names: number, meanings: number): void =>
    set({ columns: [names, meanings], swap: false });
  const columns = reading.columns.map(({ index, label }) => ({
    value: index,
    label: `${index + 1}: ${label}`,
  }));

  return (
    <details class="pack-layout" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.heading}</summary>
      <div>
        {layout.sheet !== undefined && reading.sheets.length > 1 && (
          <Select
            label={text.sheet}
            value={layout.sheet}
            choices={reading.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {layout.separator !== undefined && (
          <MarkField
            label={text.separator}
            value={layout.separator}
            choices={SEPARATORS}
            onChange={(separator) => set({ separator, columns: undefined })}
          />
        )}
        {layout.cardSeparator !== undefined && (
          <MarkField
            label={text.cardSeparator}
            value={layout.cardSeparator}
            choices={CARD_SEPARATORS}
            // The rows get new numbers, so fixes would land on the wrong ones.
            onChange={(cardSeparator) => set({ cardSeparator, columns: undefined, fixes: undefined })}
          />
        )}
        {layout.encoding !== undefined && (
          <Select
            label={text.encoding}
            value={layout.encoding}
            choices={ENCODING_CHOICES}
            onChange={(encoding) => set({ encoding })}
          />
        )}
        {columns.length > 1 && (
          <>
            <Select
              label={text.nameColumn}
              value={name}
              choices={columns}
              onChange={(column) => setColumns(column, column === meaning ? name : meaning)}
            />
            <Select
              label={text.meaningColumn}
              value={meaning}
              choices={columns}
              onChange={(column) => setColumns(column === name ? meaning : name, column)}
            />
          </>
        )}
        <Switch label={text.header} checked={!!layout.header} onChange={(header) => set({ header })} />
        {layout.joinLines !== undefined && (
          <Switch
            label={text.joinLines}
            checked={layout.joinLines}
            onChange={(joinLines) => set({ joinLines })}
          />
        )}
        {layout.html !== undefined && (
          <Switch label={text.html} checked={layout.html} onChange={(html) => set({ html })} />
        )}
      </div>
    </details>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
}

function Select<Value>({ label, value, choices, onChange }: SelectProps<Value>): VNode {
  return (
    <label class="field">
      {label}
      <select
        class="input"
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? value)}
      >
        {choices.map((choice, at) => (
          <option key={choice.value} value={at}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A choice among the usual separators, or any text that the host types. */
function MarkField({ label, value, choices, onChange }: SelectProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  const custom = typed ?? (choices.some((choice) => choice.value === value) ? undefined : value);
  return (
    <>
      <Select
        label={label}
        value={custom === undefined ? value : ""}
        choices={[...choices, { value: "", label: text.other }]}
        onChange={(mark) => {
          setTyped(mark ? undefined : "");
          if (mark) onChange(mark);
        }}
      />
      {custom !== undefined && (
        <label class="field">
          {text.typeIt(label)}
          <input
            class="input"
            value={custom}
            maxLength={20}
            autocapitalize="off"
            onInput={({ currentTarget: { value: mark } }) => {
              setTyped(mark);
              if (mark) onChange(mark);
            }}
          />
        </label>
      )}
    </>
  );
}
