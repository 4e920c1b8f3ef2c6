import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { CreateBody } from "@matchtable/protocol";
import type { CreatePartyBody } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../../features/preferences/name-field.tsx";
import { PasswordField } from "../../features/preferences/password-field.tsx";
import { GAMES } from "../../games/registry.ts";
import { Button, Dialog, Problem, submitted, toast } from "../../kit/index.ts";
import { createTable } from "../../session/admission.ts";
import { goToTable } from "../../session/joined-table.ts";
import { createParty } from "../../session/party-admission.ts";
import { orUnnamed, savedName, serverPassword } from "../../session/preferences.ts";
import { openTable } from "../../session/route.ts";
import { serverInfo, whyFailed } from "../../session/server.ts";
import type { NewTablePlan } from "../../stage/game-listing.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import { loadPartyPage } from "../party/load-party-page.ts";
import { loadTablePage } from "../table/load-table-page.ts";
import { chosenPack } from "./own-cards.tsx";

interface Question {
  readonly plan: NewTablePlan;
  readonly password: boolean;
  readonly problem?: string;
}

interface NewTable {
  open(plan: NewTablePlan): void;
  readonly busy: boolean;
  readonly dialog: VNode | undefined;
}

type Body = CreateBody & CreatePartyBody;

/** Gives the function that goes there. */
async function openNewTable({ game, bots, level }: NewTablePlan, body: Body): Promise<() => void> {
  // The code comes first, because a reservation does not keep while a slow network fetches it.
  const listing = GAMES[game];
  const [pack] = await Promise.all([
    listing.usesPack ? chosenPack() : undefined,
    loadTablePage(),
    loadGameUi(listing),
  ]);
  const admission = await createTable(body);
  return () => goToTable({ admission, bots, level, pack });
}

async function openParty(_plan: NewTablePlan, body: Body): Promise<() => void> {
  const [party] = await Promise.all([createParty(body), loadPartyPage()]);
  return () => openTable(party);
}

/** Creates a table or a party, asking only for what this browser does not know yet. */
export function useNewTable(): NewTable {
  const [question, ask] = useState<Question>();
  const [busy, setBusy] = useState(false);
  const passwordMissing = Boolean(serverInfo.value?.passwordRequired && !serverPassword.value);

  async function create(plan: NewTablePlan, name: string, password: string): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      const enter = await (plan.party ? openParty : openNewTable)(plan, {
        game: plan.game,
        options: plan.options,
        name: orUnnamed(name),
        password: password || undefined,
      });
      savedName.value = name;
      serverPassword.value = password;
      enter();
    } catch (error) {
      const wanted = error instanceof ApiError && error.code.includes("password");
      const problem = wanted && !password ? undefined : whyFailed(error);
      if (wanted || question) ask({ plan, password: wanted || Boolean(question?.password), problem });
      else toast(whyFailed(error), "problem");
      setBusy(false);
    }
  }

  function open(plan: NewTablePlan): void {
    const nameMissing = plan.bots === undefined && !savedName.value;
    if (nameMissing || passwordMissing) ask({ plan, password: passwordMissing });
    else void create(plan, savedName.value, serverPassword.value);
  }

  function answer(event: SubmitEvent, { plan, password }: Question): void {
    const name = submitted(event, "name").trim();
    void create(plan, name, password ? submitted(event, "password") : serverPassword.value);
  }

  const dialog = question && (
    <Dialog
      title={
        question.plan.party ? t`A new party` : t`A new ${{ game: GAMES[question.plan.game].title() }} table`
      }
      onClose={() => ask(undefined)}
    >
      <form class="stack" onSubmit={(event) => answer(event, question)}>
        <NameField required={question.plan.bots === undefined} />
        {question.password && <PasswordField />}
        <Problem text={!busy && question.problem} />
        <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
          {question.plan.party ? t`Create party` : t`Create table`}
        </Button>
      </form>
    </Dialog>
  );
  return { open, busy, dialog };
}
