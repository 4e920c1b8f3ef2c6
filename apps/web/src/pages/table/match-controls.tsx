import { t } from "@lingui/core/macro";
import { type HostAsk, resigningEnds } from "@matchtable/protocol";
import type { VNode } from "preact";
import stop from "~icons/lucide/circle-stop";
import flag from "~icons/lucide/flag";
import bars from "~icons/lucide/pause";
import triangle from "~icons/lucide/play";
import { ConfirmButton } from "../../kit/confirm.tsx";
import { Button, toast } from "../../kit/index.ts";
import { useParty } from "../../session/party-context.ts";
import type { Session, WithSession } from "../../session/session.ts";
import "./match-controls.css";

interface ControlProps extends WithSession {
  onDone?(): void;
}

/** Sent later, a control might reach a match that has moved on, or the next one. */
function isOffline(session: Session): boolean {
  return session.link.value !== "open";
}

/** What this person can do about a match in play. */
export function MatchControls(props: ControlProps): VNode | null {
  const { state, seat, isHost } = props.session.table.value;
  if (state.status !== "playing" || (seat === undefined && !isHost)) return null;
  return (
    <div class="match-controls">
      <PauseOrResume {...props} />
      {isHost ? <EndMatch {...props} /> : <Ask {...props} to="end" icon={stop} label={t`Ask to end`} />}
      <Resign {...props} />
    </div>
  );
}

/** The host does it, and a player asks for it. */
export function PauseOrResume({ session, onDone }: ControlProps): VNode {
  const { state, seat, isHost } = session.table.value;
  const { paused } = state;
  const type = paused ? "resume" : "pause";
  const icon = paused ? triangle : bars;
  const partyPause = useParty()?.pause;
  if (partyPause) return partyPause;
  // A party's host has no seat, so its players undo a pause that the table took by itself.
  const mayWake = state.party && paused && !state.pause?.by && seat !== undefined;
  if (!isHost && !mayWake) {
    const label = paused ? t`Ask to resume` : t`Ask for a pause`;
    return <Ask session={session} onDone={onDone} to={type} icon={icon} label={label} />;
  }
  function send(): void {
    onDone?.();
    void session.send({ type });
  }
  return (
    <Button kind="primary" icon={icon} disabled={isOffline(session)} onClick={send}>
      {paused ? t`Resume` : t({ message: "Pause", context: "the match" })}
    </Button>
  );
}

interface AskProps extends ControlProps {
  readonly to: HostAsk;
  readonly icon: string;
  readonly label: string;
}

function Ask({ session, onDone, to, icon, label }: AskProps): VNode | null {
  const { state, seat } = session.table.value;
  if (seat === undefined) return null;
  const asked = state.seats[seat]?.asks === to;
  async function ask(): Promise<void> {
    if (asked) return;
    onDone?.();
    if ((await session.send({ type: "askHost", to })).ok) toast(t`You have asked the host.`);
  }
  return (
    <Button icon={icon} disabled={isOffline(session)} aria-disabled={asked} onClick={ask}>
      {asked ? t`Asked the host` : label}
    </Button>
  );
}

export function EndMatch(props: ControlProps & { readonly intent?: "endMatch" | "endAbandoned" }): VNode {
  const { session, onDone, intent = "endMatch" } = props;
  function act(): void {
    onDone?.();
    void session.send({ type: intent });
  }
  return (
    <ConfirmButton
      icon={stop}
      disabled={isOffline(session)}
      label={t`End now`}
      question={t`End the match now?`}
      answers={[{ label: t`End the match`, act }]}
    >
      <p>{t`It stops for everyone and is scored as it stands, with a result and a replay. It cannot be carried on.`}</p>
    </ConfirmButton>
  );
}

function Resign({ session, onDone }: ControlProps): VNode | null {
  const { state, seat } = session.table.value;
  if (seat === undefined || state.seats.length === 1) return null;
  function act(): void {
    onDone?.();
    void session.send({ type: "resign" });
  }
  return (
    <ConfirmButton
      icon={flag}
      disabled={isOffline(session)}
      label={t`Resign`}
      question={t`Resign from this match?`}
      answers={[{ label: t`Resign the match`, act }]}
    >
      <p>
        {resigningEnds(state.seats, seat)
          ? t`The match ends now, and you cannot win it.`
          : t`You cannot win it, and a bot plays your cards to the end while you watch.`}{" "}
        {state.party ? t`You get no points for this round.` : t`You keep your seat for a rematch.`}
      </p>
    </ConfirmButton>
  );
}
