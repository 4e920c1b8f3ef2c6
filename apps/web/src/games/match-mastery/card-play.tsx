import { t } from "@lingui/core/macro";
import type { SeatView } from "@matchtable/rules";
import {
  check,
  handOf,
  listCards,
  type MatchMastery,
  type Move,
  NO_CARDS,
  type Side,
} from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Tip } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { Actions } from "./actions.tsx";
import { Hand, OpenHands } from "./hand.tsx";
import { LastPlay, lastPlayIn } from "./last-play.tsx";
import { Middle } from "./middle.tsx";
import { alwaysIsolated } from "./phrases.ts";
import { type Picked, type Picks, stillThere, toggled } from "./picks.ts";

/** The table while there are cards to play. A player may pick cards out of turn; nobody else sees that. */
export function CardPlay(props: TableProps<MatchMastery>): VNode {
  const { view, seats, history, secrets, live, pending, play } = props;
  const { board, seat, secret } = view;
  const hand = secret ? handOf(secret) : NO_CARDS;
  const [chosen, setChosen] = useState<Picks>({});
  const picks = stillThere(chosen, { hand, middle: board.middle });
  const onPick = (side: Side, card: Picked): void => setChosen(toggled(picks, side, card));
  const myTurn = play && secret && seat === board.active && board.phase === "play" && { board, seat, secret };

  const root = useRef<HTMLDivElement>(null);
  const [movesMade, setMovesMade] = useState(0);
  const send = async (move: Move): Promise<void> => {
    if (pending || !(await play?.(move))?.ok) return;
    setChosen({});
    setMovesMade((made) => made + 1);
  };
  // The button just pressed is gone, so the keyboard carries on from the hand, or else from the middle.
  useEffect(() => {
    if (movesMade === 0 || document.activeElement !== document.body) return;
    const stop = (area: string): HTMLElement | null | undefined =>
      root.current?.querySelector<HTMLElement>(`${area} [tabindex="0"]`);
    (stop(".mm-hand") ?? stop(".mm-middle"))?.focus({ preventScroll: true });
  }, [movesMade]);

  return (
    <div class="mm-card-play" ref={root}>
      <LastPlay {...props} />
      <Middle
        board={board}
        latestEvents={props.latestEvents}
        lastPlay={lastPlayIn(history)}
        picks={picks}
        onPick={onPick}
      />
      {myTurn && <Tips view={myTurn} />}
      {secrets && <OpenHands secrets={secrets} seats={seats} />}
      {!secrets && seat !== undefined && (
        <Hand hand={hand} seat={seat} history={history} picks={picks} onPick={onPick} />
      )}
      {myTurn && <Actions view={myTurn} picks={picks} pending={pending} send={send} />}
      {!myTurn && live && (
        <div class="mm-actions">
          <p class="mm-prompt">{waitingText(props)}</p>
        </div>
      )}
    </div>
  );
}

function waitingText({ view: { board }, seats, paused }: TableProps<MatchMastery>): string {
  if (paused) return t`The match is paused.`;
  if (board.phase !== "over")
    return t`${{ name: alwaysIsolated(seats[board.active]?.name ?? "") }} is playing`;
  return t`The cards are all played.`;
}

/** The claim tip depends on how many cards lie in the middle, never on whether any of them pair up. */
function Tips({ view }: { readonly view: SeatView<MatchMastery> }): VNode {
  const { claiming, middle } = view.board;
  const duplicate = listCards(handOf(view.secret)).some(
    (card) => !check(view, { type: "duplicateShuffle", ...card }),
  );
  return (
    <>
      {claiming && middle.name.length > 1 && middle.meaning.length > 1 && (
        <Tip id="match-mastery.claim">{t`See a pair lying in the middle? Pick both to claim it before you play.`}</Tip>
      )}
      {duplicate && (
        <Tip id="match-mastery.duplicate">{t`You hold a card twice. Pick it to swap one by a duplicate shuffle.`}</Tip>
      )}
    </>
  );
}
