import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import popper from "~icons/lucide/party-popper";
import { Button, Dialog, Problem, submitted } from "../../kit/index.ts";
import { createParty } from "../../session/party-admission.ts";
import { personAt } from "../../session/people.ts";
import { serverPassword } from "../../session/preferences.ts";
import { api, serverInfo, whyFailed } from "../../session/server.ts";
import type { WithSession } from "../../session/session.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { PasswordField } from "../preferences/password-field.tsx";

/** Offered to the host of a full table. Every page at the table then goes on to the party by itself. */
export function MakeParty({ session, ui }: WithSession & { readonly ui: GameUi }): VNode {
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const asksPassword = serverInfo.value?.passwordRequired && (!serverPassword.value || problem);

  async function make(event: SubmitEvent): Promise<void> {
    const password = submitted(event, "password") || serverPassword.value;
    if (busy) return;
    setBusy(true);
    const { code, token, member } = session.client;
    const { state, options, seat } = session.table.value;
    try {
      const party = await createParty({
        game: state.game,
        name: personAt(state, member)?.name ?? t`Organiser`,
        options: ui.game.moveSeats?.(options, () => undefined) ?? options,
        password: password || undefined,
        table: { code, token },
      });
      serverPassword.value = password;
      if (seat !== undefined)
        await api.sendToParty(party.code, party.token, { id: "play", type: "play", playing: true });
    } catch (error) {
      setProblem(whyFailed(error));
      setBusy(false);
    }
  }

  return (
    <>
      <Button icon={popper} onClick={() => setOpen(true)}>{t`More people? Make it a party`}</Button>
      {open && (
        <Dialog title={t`Turn this table into a party?`} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={make}>
            <p>{t`A party seats any crowd at as many tables as it needs, and finds one winner.`}</p>
            <p>{t`Everyone here comes along, and this table's code and link will lead to the party. Its bots and its count of wins stay behind.`}</p>
            {asksPassword && <PasswordField />}
            <Problem text={!busy && problem} />
            <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
              {t`Make it a party`}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
