import type { MatchMastery } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { TableProps } from "../../stage/game-ui.ts";
import { CardPlay } from "./card-play.tsx";
import { Players } from "./players.tsx";
import { QuizPanel } from "./quiz.tsx";
import { canSpeak, speak, speechOn } from "./speech.ts";
import "./table.css";

export function Table(props: TableProps<MatchMastery>): VNode {
  const { view, seats, latestEvents, live } = props;
  const { quiz } = view.board;
  useEffect(() => {
    const names = seats.map(({ name }) => name);
    if (live && canSpeak && speechOn.peek()) speak(latestEvents.events, names, view.seat);
  }, [latestEvents.id]);
  return (
    <div class="mm-table">
      <Players {...props} />
      {quiz ? <QuizPanel {...props} quiz={quiz} /> : <CardPlay {...props} />}
    </div>
  );
}
