import { msg, plural, t } from "@lingui/core/macro";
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
import { formatGain, formatNumber } from "../../i18n/index.ts";
import { Button, Icon, Segmented } from "../../kit/index.ts";
import { useChoiceKeys } from "../../stage/choice-keys.ts";
import type { MoveQueue } from "./move-queue.ts";
import { modeName } from "./phrases.ts";
import "./actions.css";

const LOOKS = [
  { type: "hint", stock: "hints", icon: bulb, name: msg({ message: "Hint", context: "Memory" }) },
  { type: "peek", stock: "peeks", icon: eye, name: msg({ message: "Peek", context: "Memory" }) },
] as const;

interface ActionsProps {
  /** Absent for someone who only watches. */
  readonly player: Player | undefined;
  readonly playing: boolean;
  readonly queue: MoveQueue;
}

export function Actions({ player, playing, queue }: ActionsProps): VNode {
  return (
    <div class="mem-actions">
      <Segmented<Mode>
        label={t`Match mode`}
        hideLabel
        value={queue.mode}
        choices={MODES.map((mode) => ({
          value: mode,
          label: `${modeName(mode)}\n${formatGain(MATCH_POINTS[mode])}`,
        }))}
        onChange={playing ? (mode) => queue.make({ type: "mode", mode }) : undefined}
      />
      {player &&
        LOOKS.map(({ type, stock, icon, name }) => (
          <Button
            key={type}
            class="mem-look"
            aria-label={t`${{ help: t(name) }}, ${plural({ count: player[stock] }, { other: "# left" })}`}
            aria-disabled={!queue.allows({ type })}
            onClick={() => queue.make({ type })}
          >
            <span data-text={formatNumber(player[stock])}>
              <Icon svg={icon} />
            </span>
            <small>{t(name)}</small>
          </Button>
        ))}
    </div>
  );
}

/** Takes the place of the mode buttons, so the whole board stays in sight while the player decides. */
export function Offer({ board, queue }: { readonly board: Board; readonly queue: MoveQueue }): VNode {
  const onKeyDown = useChoiceKeys();
  const { gain, risk } = BONUS_STAKES[bonusAsked(board).nth];
  return (
    <div class="mem-actions mem-offer" role="toolbar" aria-label={t`Bonus offer`} onKeyDown={onKeyDown}>
      <Button onClick={() => queue.make({ type: "decline" })}>
        {t`No thanks`} <small>{t`Keep my points`}</small>
      </Button>
      <Button kind="primary" data-lead onClick={() => queue.make({ type: "accept" })}>
        {t`Try for it`}{" "}
        <small>{t`${{ gain: formatGain(gain) }} if right, ${{ loss: formatGain(-risk) }} if wrong`}</small>
      </Button>
    </div>
  );
}
