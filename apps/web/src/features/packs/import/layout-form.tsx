import { t } from "@lingui/core/macro";
import { ENCODINGS, type ParsedPack, type ReadOptions, SEPARATOR_NAMES } from "@matchtable/packs";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../i18n/index.ts";
import type { ChoiceProps } from "../../../kit/index.ts";
import { type Choice, Select, Switch } from "../../../kit/index.ts";
import { noticeText } from "./notice-text.ts";

interface LayoutFormProps {
  readonly parsed: ParsedPack;
  readonly options: ReadOptions;
  readonly onChange: (options: ReadOptions) => void;
}

function named(code: "separator" | "encoding", value: string): Choice<string> {
  return { value, label: noticeText({ code, params: { reason: value } }) };
}

/** Shows what the reader worked out, and lets the host overrule it. It starts open when the reader found no separator. */
export function LayoutForm({ parsed, options, onChange }: LayoutFormProps): VNode {
  const [open, setOpen] = useState(parsed.problem?.code === "no-separator");
  const chosen = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const layout: ReadOptions = { ...parsed.layout, ...chosen };
  const set = (change: ReadOptions): void => onChange({ ...options, ...change });

  const [first = 0, second = 1] = layout.columns ?? [];
  const [name, meaning] = options.swap ? [second, first] : [first, second];
  const setColumns = (names: number, meanings: number): void =>
    set({ columns: [names, meanings], swap: false });
  const lineBreak = { value: "\n", label: t`Line break` };
  const columns = parsed.columns.map(({ index, label }) => ({
    value: index,
    label: `${formatNumber(index + 1)}: ${label}`,
  }));

  return (
    <details class="pack-layout" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t`Separator, encoding and columns`}</summary>
      <div>
        {layout.sheet !== undefined && parsed.sheets.length > 1 && (
          <Select
            label={t({ message: "Sheet", context: "of a workbook" })}
            value={layout.sheet}
            choices={parsed.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {layout.separator !== undefined && (
          <MarkField
            label={t`Separator`}
            value={layout.separator}
            choices={[...SEPARATOR_NAMES.map((name) => named("separator", name)), lineBreak]}
            onChange={(separator) => set({ separator, columns: undefined })}
          />
        )}
        {layout.cardSeparator !== undefined && (
          <MarkField
            label={t`Between cards`}
            value={layout.cardSeparator}
            choices={[
              lineBreak,
              { value: "\n\n", label: t`Blank line` },
              { ...named("separator", "semicolon"), value: ";" },
            ]}
            // The rows get new numbers, so fixes would land on the wrong ones.
            onChange={(cardSeparator) => set({ cardSeparator, columns: undefined, fixes: undefined })}
          />
        )}
        {layout.encoding !== undefined && (
          <Select
            label={t`Encoding`}
            value={layout.encoding}
            choices={ENCODINGS.map((encoding) => named("encoding", encoding))}
            onChange={(encoding) => set({ encoding })}
          />
        )}
        {columns.length > 1 && (
          <>
            <Select
              label={t`Names from column`}
              value={name}
              choices={columns}
              onChange={(column) => setColumns(column, column === meaning ? name : meaning)}
            />
            <Select
              label={t`Meanings from column`}
              value={meaning}
              choices={columns}
              onChange={(column) => setColumns(column === name ? meaning : name, column)}
            />
          </>
        )}
        <Switch
          label={t`The first row is a header`}
          checked={!!layout.header}
          onChange={(header) => set({ header })}
        />
        {layout.joinLines !== undefined && (
          <Switch
            label={t`A line with no separator continues the card before`}
            checked={layout.joinLines}
            onChange={(joinLines) => set({ joinLines })}
          />
        )}
        {layout.html !== undefined && (
          <Switch
            label={t`Remove HTML formatting`}
            checked={layout.html}
            onChange={(html) => set({ html })}
          />
        )}
      </div>
    </details>
  );
}

/** A choice among the usual separators, or any text that the host types. */
function MarkField({ label, value, choices, onChange }: ChoiceProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  const custom = typed ?? (choices.some((choice) => choice.value === value) ? undefined : value);
  return (
    <>
      <Select
        label={label}
        value={custom === undefined ? value : ""}
        choices={[...choices, { value: "", label: t`Something else` }]}
        onChange={(mark) => {
          setTyped(mark ? undefined : "");
          if (mark) onChange?.(mark);
        }}
      />
      {custom !== undefined && (
        <label class="field">
          {t`${label}, as typed`}
          <input
            class="input"
            value={custom}
            maxLength={20}
            autocapitalize="off"
            onInput={({ currentTarget: { value: mark } }) => {
              setTyped(mark);
              if (mark) onChange?.(mark);
            }}
          />
        </label>
      )}
    </>
  );
}
