import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/index.ts";
import { savedParties } from "../../session/saved-parties.ts";
import { type SavedTable, savedTables, updateTable } from "../../session/saved-tables.ts";
import { UnfinishedTable } from "./unfinished-table.tsx";
import { YourParty } from "./your-party.tsx";
import "./unfinished-tables.css";

/** How many tables are looked up, besides every slow one. One that had finished is, in case of a rematch. */
const LOOKED_UP = { unfinished: 8, finished: 4, parties: 6 };

const isSeat = (saved: SavedTable): boolean => !saved.watching;

export function UnfinishedTables(): VNode {
  // One that is hidden from now on keeps its row, which offers to undo that.
  const [hiddenBefore] = useState(() => savedTables.peek().filter(({ hidden }) => hidden));
  const seats = savedTables.value.filter(
    (saved) => isSeat(saved) && !(saved.hidden && hiddenBefore.some(({ token }) => token === saved.token)),
  );
  const listed = [
    ...seats.filter(({ finished, slow }) => !finished && !slow).slice(0, LOOKED_UP.unfinished),
    ...seats.filter(({ slow }) => slow),
    ...seats.filter(({ finished, slow }) => finished && !slow).slice(0, LOOKED_UP.finished),
  ];
  /** By token, for the tables at which it is this person's turn. */
  const [dueAt, setDueAt] = useState<Readonly<Record<string, number | undefined>>>({});
  const urgency = ({ token }: SavedTable): number => dueAt[token] ?? Number.MAX_VALUE;
  const rowsOf = (tables: SavedTable[]): VNode[] =>
    tables.map((saved) => (
      <UnfinishedTable
        key={saved.token}
        saved={saved}
        onTurn={(at) => setDueAt((others) => ({ ...others, [saved.token]: at }))}
      />
    ));
  const yourTurn = listed.filter(({ token }) => dueAt[token]).sort((a, b) => urgency(a) - urgency(b));
  const [parties] = useState(() =>
    savedParties
      .peek()
      .filter(({ hidden }) => !hidden)
      .slice(0, LOOKED_UP.parties)
      .map(({ token }) => token),
  );
  return (
    <section class="unfinished stack" aria-labelledby="unfinished">
      <h2 id="unfinished">{t`Your unfinished tables`}</h2>
      <ul class="unfinished-list">
        {/* One list, so that a row which moves keeps what it has loaded. */}
        {[
          ...rowsOf(yourTurn),
          ...savedParties.value
            .filter(({ token }) => parties.includes(token))
            .map((saved) => <YourParty key={saved.token} saved={saved} />),
          ...rowsOf(listed.filter((saved) => !yourTurn.includes(saved))),
        ]}
      </ul>
    </section>
  );
}

export function ShowHiddenTables(): VNode | null {
  const hidden = savedTables.value.filter((saved) => isSeat(saved) && saved.hidden);
  if (hidden.length === 0) return null;
  function show(): void {
    for (const { token } of hidden) updateTable(token, { hidden: false });
    scrollTo({ top: 0 });
  }
  return <Button kind="quiet" onClick={show}>{t`Show hidden tables`}</Button>;
}
