import { t } from "@lingui/core/macro";
import type { AdminApi } from "@matchtable/client/admin-api";
import type { TableDetail } from "@matchtable/protocol/admin";
import type { VNode } from "preact";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Dialog, Problem, toast, useLoaded, Waiting } from "../../kit/index.ts";
import { whyFailed } from "../../session/server.ts";
import { TableContents } from "./table-contents.tsx";
import { useAction } from "./use-action.ts";

interface TableDialogProps {
  readonly admin: AdminApi;
  readonly code: string;
  /** Shows another table, or with no code none. */
  show(code?: string): void;
  onChange(): void;
}

function erasingText({ kind, party }: TableDetail): string {
  if (kind === "party")
    return t`The party and all its tables are deleted, with their names, chat, packs and replays.`;
  return party
    ? t`Its chat and replay are deleted. Its people's names stay in its party until that is erased too.`
    : t`Its names, chat, packs and replays are deleted.`;
}

export function TableDialog({ admin, code, show, onChange }: TableDialogProps): VNode {
  const { value: table, error, retry } = useLoaded(() => admin.show(code));
  const { busy, problem, run } = useAction(onChange);

  async function close(): Promise<void> {
    await admin.close(code);
    toast(t`${code} is closed.`);
    retry();
  }

  async function erase(): Promise<void> {
    const { cleared } = await admin.erase(code);
    toast(
      cleared
        ? t`${code} is erased.`
        : t`${code} is erased. Its last bytes will be cleared within 15 minutes.`,
    );
    show();
  }

  const footer = table && (
    <>
      {!table.closed && table.status !== "suspended" && (
        <ConfirmButton
          label={table.kind === "party" ? t`Close the party` : t`Close the table`}
          question={t`Close ${code} for good?`}
          answers={[{ label: t`Send everyone away`, act: () => run(close) }]}
          disabled={busy}
        >
          <p>{t`Any match ends as it stands, and nobody can come back. The replays stay.`}</p>
        </ConfirmButton>
      )}
      <ConfirmButton
        kind="danger"
        label={t`Erase`}
        question={t`Erase ${code}?`}
        answers={[{ label: t`Erase it for good`, act: () => run(erase) }]}
        disabled={busy}
      >
        <p>{erasingText(table)}</p>
        <p>{t`This cannot be undone. Earlier backups, and replays that people have saved, still hold it.`}</p>
      </ConfirmButton>
    </>
  );
  return (
    <Dialog title={code} titleIsName footer={footer} onClose={() => show()}>
      <div class="stack">
        <Problem text={problem ?? (error !== undefined && whyFailed(error))} />
        {table && !busy ? <TableContents table={table} show={show} /> : !error && <Waiting />}
      </div>
    </Dialog>
  );
}
