import { t } from "@lingui/core/macro";
import { isBlank } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import chair from "~icons/lucide/armchair";
import pencil from "~icons/lucide/pencil";
import { Button, Dialog, IconButton, submitted, toast } from "../../kit/index.ts";
import type { Person } from "../../session/people.ts";
import { savedName } from "../../session/preferences.ts";
import type { WithSession } from "../../session/session.ts";
import { NicknamePicker } from "../nicknames/nickname-picker.tsx";
import { NameField } from "../preferences/name-field.tsx";

/** Anyone changes their own name in the lobby, and the host at any time. */
export function RenameSelf({ session, name }: WithSession & { readonly name: string }): VNode | null {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { state, isHost } = session.table.value;
  if (state.party || (!isHost && state.status !== "lobby")) return null;
  return (
    <>
      <IconButton icon={pencil} label={t`Change your name`} onClick={() => setOpen(true)} />
      {open && (
        <NameDialog
          session={session}
          person={{ member: session.client.member, name }}
          title={t`Change your name`}
          onClose={close}
          onNamed={close}
        />
      )}
    </>
  );
}

/** A watch link asks for no name, so sitting down does. */
export function SitDown({ session }: WithSession): VNode {
  const [asking, ask] = useState(false);
  const { isHost } = session.table.value;
  function sit(): void {
    ask(false);
    void session.send({ type: "sit" });
  }
  return (
    <>
      <Button
        kind={isHost ? "plain" : "primary"}
        icon={chair}
        onClick={() => (isHost || savedName.value ? sit() : ask(true))}
      >
        {t`Take a seat`}
      </Button>
      {asking && (
        <NameDialog
          session={session}
          person={{ member: session.client.member, name: "" }}
          title={t`Take a seat`}
          onClose={() => ask(false)}
          onNamed={sit}
        />
      )}
    </>
  );
}

interface NameDialogProps extends WithSession {
  readonly person: Pick<Person, "member" | "name">;
  readonly title: string;
  onClose(): void;
  onNamed(): void;
}

export function NameDialog({ session, person, title, onClose, onNamed }: NameDialogProps): VNode {
  const { state, isHost } = session.table.value;
  const own = person.member === session.client.member;
  const typed = isHost || !state.settings.nicknames;

  async function rename(event: SubmitEvent): Promise<void> {
    const name = submitted(event, "name").trim();
    if (isBlank(name)) return toast(t`A name needs something that can be seen.`, "problem");
    const reply = await session.send({ type: "rename", name, ...(isHost && { member: person.member }) });
    if (!reply.ok) return;
    // A nickname is for this table alone.
    if (own && typed) savedName.value = name;
    onNamed();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        {typed ? (
          <NameField label={own ? undefined : t`New name`} initial={person.name} />
        ) : (
          <NicknamePicker />
        )}
        <Button kind="primary" type="submit">
          {t({ message: "Save", context: "button" })}
        </Button>
      </form>
    </Dialog>
  );
}
