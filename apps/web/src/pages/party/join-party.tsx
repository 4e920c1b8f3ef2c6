import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NicknamePicker } from "../../features/nicknames/nickname-picker.tsx";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { NameField } from "../../features/preferences/name-field.tsx";
import { GAMES } from "../../games/registry.ts";
import { Button, Problem, submitted } from "../../kit/index.ts";
import { isFinal } from "../../session/admission.ts";
import { joinParty } from "../../session/party-admission.ts";
import { savedName } from "../../session/preferences.ts";
import { openTable } from "../../session/route.ts";
import { api, whyFailed } from "../../session/server.ts";
import { LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { Emblem } from "../../stage/emblem.tsx";

/** A whole room may have this form open, behind one address. */
const OPEN_MS = 15_000;

interface JoinPartyProps {
  readonly code: string;
  onJoined(token: string): void;
}

export function JoinParty({ code, onJoined }: JoinPartyProps): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { value: info, error } = usePolled(
    () => api.party(code),
    ({ value, error }) =>
      isFinal(error) ? undefined : value?.settings.locked === false ? OPEN_MS : LOOK_AGAIN_MS,
  );
  if (isFinal(error)) return <MessagePage title={t`This party cannot be opened`} text={whyFailed(error)} />;
  if (!info) return <WaitingPage text={error ? whyFailed(error) : t`Finding the party…`} />;
  const { nicknames, locked } = info.settings;
  const listing = GAMES[info.game];
  const picture = <Emblem listing={listing} />;

  async function join(event: SubmitEvent): Promise<void> {
    const name = submitted(event, "name").trim();
    if (busy) return;
    setBusy(true);
    // A nickname is for this party alone.
    if (!nicknames) savedName.value = name;
    try {
      onJoined((await joinParty(code, name)).token);
    } catch (error) {
      setProblem(whyFailed(error));
      setBusy(false);
    }
  }

  if (info.status === "finished")
    return (
      <MessagePage
        title={t`This party has finished`}
        picture={picture}
        action={t`See the standings`}
        onAction={() => openTable({ code, watch: true })}
      />
    );
  if (locked)
    return (
      <MessagePage
        title={t`This party is locked`}
        picture={picture}
        text={t`Ask the organiser to unlock it. This page will then let you in.`}
      />
    );
  return (
    <MessagePage title={t`Join a ${{ game: listing.title() }} party`} picture={picture}>
      <p>
        {info.status === "playing"
          ? t`Round ${{ round: info.round }} of ${{ rounds: info.rounds }} is being played.`
          : plural(
              { people: info.counts.people },
              { 0: "You are the first.", one: "# person is here.", other: "# people are here." },
            )}
      </p>
      <form class="stack" onSubmit={join}>
        {nicknames ? <NicknamePicker /> : <NameField />}
        <Problem text={!busy && problem} />
        <Button kind="primary" size="large" type="submit" aria-disabled={busy}>
          {t`Join the party`}
        </Button>
      </form>
    </MessagePage>
  );
}
