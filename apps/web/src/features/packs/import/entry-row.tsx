import { plural, t } from "@lingui/core/macro";
import { type Entry, remarkOn } from "@matchtable/packs";
import { PACK_LIMITS, type Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import slash from "~icons/lucide/circle-slash";
import pencil from "~icons/lucide/pencil";
import alert from "~icons/lucide/triangle-alert";
import { formatNumber } from "../../../i18n/index.ts";
import { Button, Icon, IconButton } from "../../../kit/index.ts";
import { Sides } from "../pair-list.tsx";
import { noticeText } from "./notice-text.ts";

interface EntryProps {
  readonly entry: Entry;
  /** What stands in its form, if that is open. */
  readonly typed: Pair | undefined;
  readonly onType: (pair: Pair) => void;
  /** With what the row should say, null to leave it out, or nothing to cancel. */
  readonly onDone: (fix?: Pair | null) => void;
}

/** A row that is left out can hold a whole file. */
const LONGEST = { shown: 120, edited: 5000 };

export function EntryRow({ entry, typed, onType, onDone }: EntryProps): VNode {
  const item = useRef<HTMLLIElement>(null);
  const remark = remarkOn(entry);
  const shown = (side: string): string =>
    entry.omission && side.length > LONGEST.shown ? `${side.slice(0, LONGEST.shown)}…` : side;
  const finish = (fix?: Pair | null): void => {
    item.current?.querySelector("button")?.focus();
    onDone(fix);
  };
  const editable = {
    name: entry.name.slice(0, LONGEST.edited),
    meaning: entry.meaning.slice(0, LONGEST.edited),
  };

  return (
    <li ref={item} class={entry.omission ? "pack-left-out" : undefined}>
      <span class="pack-row-number">
        <span class="sr-only">{t`Row`} </span>
        {formatNumber(entry.row)}
      </span>
      <Sides name={shown(entry.name)} meaning={shown(entry.meaning)} />
      <IconButton
        icon={pencil}
        label={t`Fix row ${{ row: entry.row }}`}
        aria-expanded={typed !== undefined}
        onClick={() => (typed ? finish() : onType(editable))}
      />
      {remark && (
        <p class="pack-entry-remark">
          <Icon svg={entry.omission ? slash : alert} />
          <span>
            {entry.omission && <strong>{t`Left out.`} </strong>}
            {noticeText(remark)}
          </span>
        </p>
      )}
      {typed && <FixForm entry={entry} typed={typed} onType={onType} onDone={finish} />}
    </li>
  );
}

function FixForm({ entry, typed, onType, onDone }: EntryProps & { readonly typed: Pair }): VNode {
  const { name, meaning } = typed;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const sides = [...(form.current?.querySelectorAll("textarea") ?? [])];
    (sides.find(({ value }) => value === "" || value.length > PACK_LIMITS.sideLength) ?? sides[0])?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <form
      ref={form}
      class="pack-fix"
      aria-label={t`Fix row ${{ row: entry.row }}`}
      onSubmit={(event) => {
        event.preventDefault();
        onDone({ name, meaning });
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.isComposing) return;
        // Escape would otherwise close the whole dialog.
        event.preventDefault();
        onDone();
      }}
    >
      <SideField
        label={t({ message: "Name", context: "side of a flashcard" })}
        value={name}
        onInput={(text) => onType({ name: text, meaning })}
      />
      <SideField
        label={t({ message: "Meaning", context: "side of a flashcard" })}
        value={meaning}
        onInput={(text) => onType({ name, meaning: text })}
      />
      <div class="row">
        <Button kind="quiet" onClick={() => onDone()}>
          {t`Cancel`}
        </Button>
        {!entry.omission && <Button onClick={() => onDone(null)}>{t`Leave out`}</Button>}
        <Button kind="primary" type="submit">
          {t({ message: "Keep", context: "button: keep a row" })}
        </Button>
      </div>
    </form>
  );
}

interface SideFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
}

function SideField({ label, value, onInput }: SideFieldProps): VNode {
  const id = useId();
  const { length } = value.trim();
  const over = length > PACK_LIMITS.sideLength;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input"
        dir="auto"
        translate={false}
        rows={2}
        required
        value={value}
        aria-invalid={over}
        aria-describedby={over ? `${id}-length` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {over && (
        <p class="problem" id={`${id}-length`}>
          {t`${plural(length, { other: "# characters" })}, of at most ${{ limit: PACK_LIMITS.sideLength }}.`}
        </p>
      )}
    </div>
  );
}
