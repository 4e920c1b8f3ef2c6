import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import chair from "~icons/lucide/armchair";
import dots from "~icons/lucide/ellipsis";
import pencil from "~icons/lucide/pencil";
import { Button, Dialog, IconButton, submitted } from "../../kit/index.ts";
import { savedName } from "../../session/preferences.ts";
import type { WithSession } from "../../session/session.ts";
import { NameField } from "../preferences/name-field.tsx";
import type { HostAction } from "./host-actions.ts";

interface PersonProps extends WithSession {
  readonly name: string;
}

export function HostMenu(props: PersonProps & { readonly actions: readonly HostAction[] }): VNode | null {
  const { session, name, actions } = props;
  const [open, setOpen] = useState(false);
  if (!session.table.value.isHost || actions.length === 0) return null;

  function choose({ intent }: HostAction): void {
    setOpen(false);
    void session.send(intent);
  }

  return (
    <>
      <IconButton icon={dots} label={t`Options for ${name}`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <div class="stack">
            {actions.map((action) => (
              <Button
                key={JSON.stringify(action.intent)}
                kind={action.intent.type === "removePerson" ? "danger" : "plain"}
                onClick={() => choose(action)}
              >
                {action.label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Rename({ session, name }: PersonProps): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton icon={pencil} label={t`Change your name`} onClick={() => setOpen(true)} />
      {open && (
        <NameDialog
          session={session}
          name={name}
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
          name=""
          title={t`Take a seat`}
          onClose={() => ask(false)}
          onNamed={sit}
        />
      )}
    </>
  );
}

interface NameDialogProps extends PersonProps {
  readonly title: string;
  onClose(): void;
  onNamed(): void;
}

function NameDialog({ session, name, title, onClose, onNamed }: NameDialogProps): VNode {
  async function rename(event: SubmitEvent): Promise<void> {
    const chosen = submitted(event, "name").trim();
    if (!(await session.send({ type: "rename", name: chosen })).ok) return;
    savedName.value = chosen;
    onNamed();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        <NameField initial={name} />
        <Button kind="primary" type="submit">
          {t({ message: "Save", context: "button" })}
        </Button>
      </form>
    </Dialog>
  );
}
