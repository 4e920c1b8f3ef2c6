import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import dots from "~icons/lucide/ellipsis";
import { named, withNames } from "../../i18n/index.ts";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Button, Dialog, IconButton } from "../../kit/index.ts";
import type { Person } from "../../session/people.ts";
import type { WithSession } from "../../session/session.ts";
import { type HostAction, personActions } from "./host-actions.ts";
import { NameDialog } from "./naming.tsx";

interface ChoicesProps extends WithSession {
  /** Absent for a bot, and for the host. */
  readonly person?: Person;
  /** Listed before those about the person. */
  readonly actions?: readonly HostAction[];
}

/** The host's "…" beside a name. */
export function HostMenu({ name, ...choices }: ChoicesProps & { readonly name: string }): VNode | null {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!choices.session.table.value.isHost || !(choices.person || choices.actions?.length)) return null;
  return (
    <>
      <IconButton icon={dots} label={t`Options for ${name}`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={name} titleIsName onClose={close}>
          <div class="stack">
            <HostChoices {...choices} onDone={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function HostChoices(props: ChoicesProps & { onDone(): void }): VNode {
  const { session, person, actions = [], onDone } = props;
  const [renaming, setRenaming] = useState(false);
  const all = [...actions, ...(person ? personActions(session.table.value.state, person) : [])];

  function choose({ intent }: HostAction): void {
    onDone();
    void session.send(intent);
  }

  return (
    <>
      {all.map((action) => (
        <Button key={action.label} onClick={() => choose(action)}>
          <span>{withNames(action.label)}</span>
        </Button>
      ))}
      {person && !session.table.value.state.party && (
        <>
          <Button onClick={() => setRenaming(true)}>{t`Rename`}</Button>
          <Remove session={session} person={person} onDone={onDone} />
        </>
      )}
      {person && renaming && (
        <NameDialog
          session={session}
          person={person}
          title={t`Rename`}
          onClose={() => setRenaming(false)}
          onNamed={onDone}
        />
      )}
    </>
  );
}

function Remove({
  session,
  person,
  onDone,
}: WithSession & { readonly person: Person; onDone(): void }): VNode {
  const { status, seats, settings } = session.table.value.state;
  const { member } = person;
  const name = named(person.name);
  const holdsCards = status === "playing" && seats.some((seat) => seat.member === member && !seat.bot);

  function remove(): void {
    onDone();
    void session.send({ type: "removePerson", member });
  }
  function lockAndRemove(): void {
    void session.send({ type: "setSettings", settings: { locked: true } });
    remove();
  }

  return (
    <ConfirmButton
      kind="danger"
      label={t`Remove from the table`}
      question={t`Remove this person?`}
      answers={[
        { label: t({ message: "Remove", context: "a person from the table" }), act: remove },
        ...(settings.locked ? [] : [{ label: t`Remove and lock the table`, act: lockAndRemove }]),
      ]}
    >
      <p>
        {withNames(t`${name} leaves at once, and cannot come back from the same browser.`)}{" "}
        {holdsCards && t`A bot takes their cards.`}
      </p>
      <p>
        {settings.locked
          ? t`While the table is locked, they cannot get in from a private window or another device either.`
          : t`They can still get in from a private window or another device. Locking the table stops that, and keeps everyone else who is new out too.`}
      </p>
    </ConfirmButton>
  );
}
