import { t } from "@lingui/core/macro";
import { belongs } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import again from "~icons/lucide/rotate-ccw";
import rising from "~icons/lucide/trending-up";
import { announce, Button, Icon } from "../../kit/index.ts";
import { botsFacing, earnedLevel } from "../../session/bot-choices.ts";
import { isAlone } from "../../session/people.ts";
import { links } from "../../session/route.ts";
import type { WithSession } from "../../session/session.ts";
import { tryLevelLabel } from "../bots/bot-words.ts";

/** The bar under a result. */
export function NextSteps({ session, report }: WithSession & { readonly report: VNode }): VNode {
  const { state, isHost } = session.table.value;
  const { member } = session.client;
  const lobbyOpen = state.status === "lobby";
  const alone = isAlone(state, member);
  useEffect(() => {
    if (lobbyOpen) announce(t`The lobby is open for the next match.`);
  }, [lobbyOpen]);

  if (state.party)
    return <a class="button button-primary" href={links.table(state.party.code)}>{t`Go to the party`}</a>;
  if (!lobbyOpen && !belongs(member, state))
    return <p>{t`If the players choose a rematch, it happens here.`}</p>;
  if (!lobbyOpen && isHost && alone)
    return state.practice ? <AfterPractice session={session} /> : <AfterPlayingAlone session={session} />;
  return (
    <>
      {lobbyOpen && <p>{t`The lobby is open for the next match.`}</p>}
      {!alone && report}
      <Button kind="primary" icon={again} onClick={() => session.rematch()}>
        {lobbyOpen ? t`Go to the lobby` : t`Rematch`}
      </Button>
    </>
  );
}

function AfterPlayingAlone({ session }: WithSession): VNode {
  const { state, seat } = session.table.value;
  const wonHere = botsFacing(seat, state) && state.result?.winners.includes(seat ?? -1);
  const earned = wonHere ? earnedLevel(state.game) : undefined;
  return (
    <>
      <Button onClick={() => session.rematch()}>{t`Change the game`}</Button>
      <Button kind={earned ? "plain" : "primary"} icon={again} onClick={() => session.playAgain()}>
        {t`Play again`}
      </Button>
      {earned && (
        <Button kind="primary" icon={rising} onClick={() => session.playAgainAt(earned)}>
          {tryLevelLabel(earned)}
        </Button>
      )}
    </>
  );
}

function AfterPractice({ session }: WithSession): VNode {
  const { practice, replay } = session.table.value.state;
  const retry = replay && practice && !practice.guided && links.playOn({ ...practice, replay });
  return (
    <>
      <Button kind={retry ? "plain" : "primary"} onClick={() => session.playAgain()}>
        {t`Play a real match`}
      </Button>
      {retry && (
        <a class="button button-primary" href={retry}>
          <Icon svg={again} />
          {t({ message: "Try again", context: "practise from the same moment" })}
        </a>
      )}
    </>
  );
}
