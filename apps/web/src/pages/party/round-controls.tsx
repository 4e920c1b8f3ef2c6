import { plural, t } from "@lingui/core/macro";
import { MAX_ROUNDS, type PartyIntent, tableSizes } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import flag from "~icons/lucide/flag";
import bars from "~icons/lucide/pause";
import triangle from "~icons/lucide/play";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { SpeakToAll } from "./announcement.tsx";
import type { WithParty } from "./party-session.ts";

const LAST_MINUTES = [1, 2, 5];

/** The organiser's bar. */
export function RoundControls({ party, ui }: WithParty & { readonly ui: GameUi | undefined }): VNode {
  const { status, round, rounds } = party.info.value;
  if (status === "playing")
    return (
      <>
        <PauseAll party={party} />
        <SpeakToAll party={party} />
        <EndRound party={party} />
      </>
    );
  if (status === "finished")
    return (
      <>
        <SpeakToAll party={party} />
        {round < MAX_ROUNDS && (
          <Button onClick={() => party.send({ type: "setFormat", format: { rounds: round + 1 } })}>
            {t`One more round`}
          </Button>
        )}
      </>
    );
  return (
    <>
      <p>{ui && seatingText(party, ui)}</p>
      <SpeakToAll party={party} />
      {status === "between" && (
        <ConfirmButton
          label={t({ message: "Finish", context: "a party" })}
          question={t`Finish the party now?`}
          answers={[{ label: t`Finish the party`, act: () => party.send({ type: "finish" }) }]}
        >
          <p>{t`The standings after round ${round} of ${rounds} become final.`}</p>
        </ConfirmButton>
      )}
      <StartRound key={round} party={party} />
    </>
  );
}

function seatingText(party: WithParty["party"], { game }: GameUi): string {
  const { counts, tableSize, sameDeals } = party.info.value;
  const { people } = counts;
  if (people === 0) return t`Share the code. You can start once someone has joined.`;
  if (people === 1) return t`One person, who will play against a bot.`;
  const tables = tableSizes(people, tableSize, game.seats).length;
  if (sameDeals && tables === 1) return t`One table, so this round cannot have the same deals.`;
  return t`${plural(people, { other: "# people" })} at ${plural(tables, { one: "# table", other: "# tables" })}`;
}

function StartRound({ party }: WithParty): VNode {
  const [busy, setBusy] = useState(false);
  const { round, counts } = party.info.value;
  async function start(): Promise<void> {
    if (busy) return;
    setBusy(true);
    // Once it is accepted, this button goes.
    if (!(await party.send({ type: "startRound" })).ok) setBusy(false);
  }
  return (
    <Button kind="primary" disabled={counts.people === 0} aria-disabled={busy} onClick={start}>
      {t`Start round ${{ round: round + 1 }}`}
    </Button>
  );
}

export function PauseAll({ party }: WithParty): VNode {
  const { paused } = party.info.value;
  return (
    <Button
      kind={paused ? "primary" : "plain"}
      icon={paused ? triangle : bars}
      onClick={() => party.send({ type: paused ? "resume" : "pause" })}
    >
      {paused ? t`Resume all` : t`Pause all`}
    </Button>
  );
}

function EndRound({ party }: WithParty): VNode {
  const [open, setOpen] = useState(false);
  const { round, endsAt } = party.info.value;
  const choose = (intent: PartyIntent) => (): void => {
    setOpen(false);
    void party.send(intent);
  };
  return (
    <>
      <Button icon={flag} onClick={() => setOpen(true)}>{t`End round`}</Button>
      {open && (
        <Dialog title={t`End round ${round}?`} onClose={() => setOpen(false)}>
          <div class="stack">
            <p>{t`Matches that are still in play are scored as they stand. Everyone sees a countdown.`}</p>
            {LAST_MINUTES.map((minutes) => (
              <Button key={minutes} onClick={choose({ type: "limitRound", seconds: minutes * 60 })}>
                {plural(minutes, { one: "In # minute", other: "In # minutes" })}
              </Button>
            ))}
            {endsAt !== undefined && (
              <Button
                onClick={choose({ type: "limitRound", seconds: 0 })}
              >{t`Take the time limit away`}</Button>
            )}
            <Button kind="danger" onClick={choose({ type: "endRound" })}>{t`End it now`}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
