import { plural, t } from "@lingui/core/macro";
import { isBlank, randomNickname } from "@matchtable/protocol";
import type { PartyIntent } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import unseen from "~icons/lucide/eye-off";
import unplugged from "~icons/lucide/wifi-off";
import { NameField } from "../../features/preferences/name-field.tsx";
import { named, withNames } from "../../i18n/index.ts";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Button, Dialog, Icon, Switch, submitted, toast } from "../../kit/index.ts";
import { Name } from "./name.tsx";
import { Panel } from "./panel.tsx";
import type { WithParty, WithPlace } from "./party-session.ts";

const APPROVED_AT_ONCE = 500;

interface Person {
  readonly id: string;
  readonly name: string;
}

/** Who is here. The organiser taps a name to change or remove it. */
export function GuestList({ party, place }: WithPlace): VNode {
  const { people, standings, counts, status, offline = [], unapproved = [] } = party.info.value;
  const [chosen, choose] = useState<Person>();
  const here = new Set(people.map(({ id }) => id));
  const away = new Set(offline);
  const waiting = new Set(unapproved);
  // Someone who has left is still in the standings, and so on the projector.
  const gone = place.organiser ? standings.filter(({ id }) => !here.has(id)) : [];
  const more = counts.people - people.length;

  function approveAll(): void {
    for (let first = 0; first < unapproved.length; first += APPROVED_AT_ONCE)
      void party.send({ type: "approveNames", people: unapproved.slice(first, first + APPROVED_AT_ONCE) });
  }

  return (
    <Panel
      title={t`People`}
      aside={<p class="hint">{plural({ people: counts.people }, { one: "# person", other: "# people" })}</p>}
    >
      {counts.people === 0 && <p class="hint">{t`Nobody has joined yet.`}</p>}
      {unapproved.length > 0 && (
        <>
          <p class="hint">{t`The projector shows a number in place of each name until you approve it. Tap a name to change or remove it.`}</p>
          <Button icon={tick} onClick={approveAll}>
            {plural({ names: unapproved.length }, { one: "Approve # name", other: "Approve # names" })}
          </Button>
        </>
      )}
      <ul class="party-people">
        {[...people, ...gone].map((person) => (
          <li key={person.id}>
            {place.organiser ? (
              <Button data-subject={person.id} onClick={() => choose(person)}>
                <Name name={person.name} />
                {!here.has(person.id) && (
                  <span class="hint">
                    {t({ message: "(left)", comment: "After the name of someone who has left a party" })}
                  </span>
                )}
                {away.has(person.id) && <Icon svg={unplugged} class="problem" label={t`offline`} />}
                {waiting.has(person.id) && <Icon svg={unseen} label={t`not yet on the projector`} />}
              </Button>
            ) : (
              <Name name={person.name} />
            )}
          </li>
        ))}
      </ul>
      {more > 0 && <p class="hint">{plural(more, { other: "and # more" })}</p>}
      {place.organiser && status !== "finished" && (
        <Switch
          label={t`I play too`}
          checked={place.playing}
          hint={
            status === "playing"
              ? place.table?.status === "playing"
                ? t`If you stop now, a bot takes your cards.`
                : t`From the next round.`
              : undefined
          }
          onChange={(playing) => party.send({ type: "play", playing })}
        />
      )}
      {chosen && (
        <PersonDialog
          party={party}
          person={chosen}
          approved={!waiting.has(chosen.id)}
          removable={chosen.id !== place.id}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  );
}

interface PersonDialogProps extends WithParty {
  readonly person: Person;
  readonly approved: boolean;
  readonly removable: boolean;
  onClose(): void;
}

function PersonDialog({
  party,
  person: { id, name },
  approved,
  removable,
  onClose,
}: PersonDialogProps): VNode {
  async function send(intent: PartyIntent): Promise<void> {
    if ((await party.send(intent)).ok) onClose();
  }
  function rename(wanted: string): void {
    if (isBlank(wanted)) toast(t`A name needs something that can be seen.`, "problem");
    else void send({ type: "rename", person: id, name: wanted });
  }
  return (
    <Dialog title={name} titleIsName onClose={onClose}>
      <div class="stack">
        <form class="stack" onSubmit={(event) => rename(submitted(event, "name").trim())}>
          <NameField label={t`Name`} initial={name} />
          <Button kind="primary" type="submit">
            {approved ? t({ message: "Save", context: "button" }) : t`Save and approve`}
          </Button>
        </form>
        <Button onClick={() => rename(randomNickname())}>{t`Give them a nickname`}</Button>
        {removable && (
          <ConfirmButton
            kind="danger"
            label={t`Remove from the party`}
            question={t`Remove this person?`}
            answers={[{ label: t`Remove`, act: () => send({ type: "removePerson", person: id }) }]}
          >
            <p>
              {withNames(
                t`${{ name: named(name) }} loses their seat and their points, and cannot come back from the same browser.`,
              )}
            </p>
          </ConfirmButton>
        )}
      </div>
    </Dialog>
  );
}
