import { plural, t } from "@lingui/core/macro";
import { isSolo, type MemoryTypes, playerAt } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import chart from "~icons/lucide/chart-no-axes-column";
import { Countdown, Dialog, IconButton, PlayerBadge, seatColour } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { formatScore } from "./phrases.ts";
import { Figure, Stats, Time } from "./stats.tsx";
import "./scores.css";

type ScoresProps = TableProps<MemoryTypes> & { readonly best: number | undefined };

function Solo({ view: { board }, best, deadline, now }: ScoresProps): VNode {
  return (
    <>
      <dl class="mem-figures mem-solo">
        <Figure name={t`Score`}>{formatScore(playerAt(board, 0).score)}</Figure>
        {best !== undefined && <Figure name={t`Your best`}>{formatScore(best)}</Figure>}
        <Figure name={t({ message: "Time", context: "taken so far" })}>
          <Time clock={board.clock} now={now} />
        </Figure>
      </dl>
      {deadline !== undefined && <Countdown deadline={deadline} now={now} />}
    </>
  );
}

function Players({ view, seats, awaiting, deadline, paused, now }: ScoresProps): VNode {
  const { players, phase, active } = view.board;
  const inPlay = !paused && !["ready", "preview", "over"].includes(phase);
  return (
    <ul class="mem-players" data-crowded={players.length > 2}>
      {seats.map((info, seat) => (
        <li key={seat} style={{ "--seat": seatColour(seat) }}>
          <PlayerBadge
            seat={seat}
            info={info}
            compact
            you={seat === view.seat}
            active={inPlay ? seat === active : awaiting.includes(seat)}
            deadline={deadline}
            now={now}
          >
            <b>{formatScore(playerAt(view.board, seat).score)}</b>
            <span class="mem-stock">
              {t`${plural({ hints: playerAt(view.board, seat).hints }, { 0: "no Hints", one: "# Hint", other: "# Hints" })}, ${plural({ peeks: playerAt(view.board, seat).peeks }, { 0: "no Peeks", one: "# Peek", other: "# Peeks" })}`}
            </span>
          </PlayerBadge>
        </li>
      ))}
    </ul>
  );
}

/** Who has what. The statistics sit beneath it on a wide screen, and behind a button on a narrow one. */
export function Scores(props: ScoresProps): VNode {
  const { view, seats, now } = props;
  const [open, setOpen] = useState(false);
  const stats = <Stats board={view.board} seats={seats} now={now} />;
  return (
    <>
      <div class="mem-scores">
        {isSolo(view.board) ? <Solo {...props} /> : <Players {...props} />}
        <IconButton class="mem-open-stats" icon={chart} label={t`Statistics`} onClick={() => setOpen(true)} />
      </div>
      <section class="mem-sidebar" aria-label={t`Statistics`}>
        {stats}
      </section>
      {open && (
        <Dialog title={t`Statistics`} onClose={() => setOpen(false)}>
          {stats}
        </Dialog>
      )}
    </>
  );
}
