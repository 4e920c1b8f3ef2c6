import { t } from "@lingui/core/macro";
import type { ParsedPack } from "@matchtable/packs";
import { Fragment, type VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type LayoutProps, layoutControls, type Setting } from "./layout-controls.tsx";

/** The setting that undoes each guess, or settles each doubt about a row, by its reason. */
const UNDONE_BY: Readonly<Record<string, Setting>> = {
  encoding: "encoding",
  damaged: "encoding",
  separator: "separator",
  spaces: "separator",
  "card-separator": "cardSeparator",
  quotes: "quotes",
  html: "html",
  pictures: "html",
  header: "header",
  "maybe-header": "header",
  columns: "columns",
  fields: "columns",
  sheet: "sheet",
  joined: "joinLines",
  "joined-name": "joinLines",
};

/** The settings by which the reader has guessed, or has changed what the source says. */
function guessesIn({ notices, entries, layout }: ParsedPack): Setting[] {
  const reasons = new Set([
    ...notices.map(({ params }) => params.reason),
    ...entries.map((entry) => entry.doubt ?? entry.omission),
  ]);
  return [
    ...[...reasons].flatMap((reason) => UNDONE_BY[String(reason)] ?? []),
    ...(["header", "html", "listMarks", "clozes"] as const).filter((flag) => layout[flag]),
  ];
}

/** The controls of the reader's guesses are in sight, and the rest fold away unless it found no separator. */
export function LayoutForm(props: LayoutProps): VNode {
  const { parsed, options } = props;
  const [open, setOpen] = useState(parsed.problem?.code === "no-separator");
  // A control stays where it was first used, so that it does not move from under the finger.
  const inSight = useRef(new Set<Setting>(["deck", "part"])).current;
  for (const setting of useMemo(() => guessesIn(parsed), [parsed]))
    if (options[setting] === undefined) inSight.add(setting);

  const controls = layoutControls(props);
  const [shown, folded] = [true, false].map((wanted) =>
    controls.flatMap(([key, control]) =>
      inSight.has(key) === wanted ? <Fragment key={key}>{control}</Fragment> : [],
    ),
  );
  return (
    <>
      {!!shown?.length && <div class="pack-controls">{shown}</div>}
      {!!folded?.length && (
        <details class="pack-layout" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            {parsed.layout.deck === undefined ? t`Separator, encoding and columns` : t`Fields`}
          </summary>
          <div class="pack-controls">{folded}</div>
        </details>
      )}
    </>
  );
}
