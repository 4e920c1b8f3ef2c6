import {
  BONUS_STAKES,
  type Board,
  bonusAsked,
  MATCH_POINTS,
  MODES,
  type Mode,
  type Player,
} from "@matchtable/rules/memory";
import type { VNode } from "preact";
import eye from "~icons/lucide/eye";
import bulb from "~icons/lucide/lightbulb";
import { Button, Icon, Segmented } from "../../kit/index.ts";
import { memory } from "../../messages/memory.ts";
import type { MoveQueue } from "./move-queue.ts";
import "./actions.css";

const text = memory.controls;
const LOOKS = [
  { type: "hint", stock: "hints", icon: bulb },
  { type: "peek", stock: "peeks", icon: eye },
] as const;

interface ActionsProps {
  /** Absent for someone who only watches. */
  readonly player: Player | undefined;
  readonly board: Board;
  readonly queue: MoveQueue;
}

export function Actions({ player, queue }: Omit<ActionsProps, "board">): VNode {
  return (
    <div class="mem-actions">
      <Segmented<Mode>
        label={text.mode}
        hideLabel
        value={queue.mode}
        choices={MODES.map((mode) => ({
          value: mode,
          label: `${memory.modes[mode]}\n${memory.gain(MATCH_POINTS[mode])}`,
        }))}
        onChange={player && ((mode) => queue.make({ type: "mode", mode }))}
      />
      {player &&
        LOOKS.map(({ type, stock, icon }) => (
          <Button
            key={type}
            class="mem-look"
            aria-label={`${text[type]}, ${text.left(player[stock])}`}
            aria-disabled={!queue.allows({ type })}
            onClick={() => queue.make({ type })}
          >
            <span data-text={player[stock]}>
              <Icon svg={icon} />
            </span>
            <small>{text[type]}</small>
          </Button>
        ))}
    </div>
  );
}

/** Takes the place of the mode buttons, so the whole board stays in sight while the player decides. */
export function Offer({ board, queue }: Omit<ActionsProps, "player">): VNode {
  const { gain, risk } = BONUS_STAKES[bonusAsked(board).nth];
  return (
    <div class="mem-actions mem-offer">
      <Button onClick={() => queue.make({ type: "decline" })}>
        {text.decline} <small>{text.keep}</small>
      </Button>
      <Button kind="primary" data-lead onClick={() => queue.make({ type: "accept" })}>
        {text.accept} <small>{text.stakes(gain, risk)}</small>
      </Button>
    </div>
  );
}
