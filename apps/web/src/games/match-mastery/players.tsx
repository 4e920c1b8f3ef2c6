import { plural, t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import { type Board, type MatchMastery, seatOnRight } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { formatNumber } from "../../i18n/index.ts";
import { PlayerBadge } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import "./players.css";

export function Players({ view, seats, awaiting, deadline, now }: TableProps<MatchMastery>): VNode {
  const { board } = view;
  const order = [view.seat ?? 0];
  while (order.length < seats.length) order.push(seatOnRight(order.at(-1) as Seat, seats.length));
  return (
    <ol
      class={`mm-players ${seats.length > 3 ? "mm-players-many" : ""}`}
      aria-label={t`Players, in the order of play`}
    >
      {order.map((seat) => {
        const info = seats[seat];
        return (
          info && (
            <li key={seat}>
              <PlayerBadge
                seat={seat}
                info={info}
                compact
                you={seat === view.seat}
                active={awaiting.includes(seat)}
                deadline={board.quiz ? undefined : deadline}
                now={now}
              >
                <Standing board={board} seat={seat} />
              </PlayerBadge>
            </li>
          )
        );
      })}
    </ol>
  );
}

function Standing({ board, seat }: { readonly board: Board; readonly seat: Seat }): VNode {
  const { quiz, scores, hands } = board;
  const contestant = quiz?.stage !== "gathering" && quiz?.contestants.find((one) => one.seat === seat);
  if (contestant)
    return (
      <>
        {contestant.out
          ? t({ message: "Out", context: "of the quiz" })
          : plural({ count: contestant.points }, { other: "# right" })}
      </>
    );
  if (quiz?.master === seat) return <>{t`Quiz master`}</>;
  const score = scores[seat] ?? 0;
  const { name = 0, meaning = 0 } = hands[seat] ?? {};
  return (
    <>
      <span key={score} class={score > 0 ? "mm-score" : undefined}>
        {plural({ count: score }, { one: "# pair", other: "# pairs" })}
      </span>
      {name + meaning > 0 && (
        <span
          class="mm-held"
          role="img"
          aria-label={t`holding ${plural({ names: name }, { one: "# name", other: "# names" })} and ${plural({ meanings: meaning }, { one: "# meaning", other: "# meanings" })}`}
        >
          {formatNumber(name + meaning)}
        </span>
      )}
    </>
  );
}
