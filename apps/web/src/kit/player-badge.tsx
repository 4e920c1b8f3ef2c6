import { msg, plural, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import type { ComponentChildren, VNode } from "preact";
import botIcon from "~icons/lucide/bot";
import flag from "~icons/lucide/flag";
import unplugged from "~icons/lucide/wifi-off";
import { formatDuration } from "../i18n/durations.ts";
import { commaList, formatClock } from "../i18n/index.ts";
import { Icon } from "./icon.tsx";
import { PlayerName } from "./player-name.tsx";
import { useSecondsLeft } from "./use-clock.ts";
import "./player-badge.css";

const SEAT_COLOURS = 8;
const LONGEST_IN_DIGITS = 3600;
const HURRY_SECONDS = 10;
const BOTS = { easy: msg`easy bot`, normal: msg`normal bot`, hard: msg`hard bot` };

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SEAT_COLOURS})`;
}

interface AvatarProps {
  readonly seat: Seat;
  readonly info: SeatInfo;
  /** For a bot whose level is not known. */
  readonly robot?: boolean;
}

/** Decoration: say the name beside it. */
export function Avatar({ seat, info, robot }: AvatarProps): VNode {
  return (
    <span class="avatar" style={{ background: seatColour(seat) }} aria-hidden="true" translate={false}>
      {robot || info.bot || info.standIn ? (
        <Icon svg={info.resigned ? flag : botIcon} />
      ) : (
        [...info.name][0]?.toUpperCase()
      )}
      {!info.connected && <Icon svg={unplugged} class="avatar-offline" />}
    </span>
  );
}

interface CountdownProps {
  readonly deadline: number;
  readonly now: () => number;
}

export function Countdown({ deadline, now }: CountdownProps): VNode {
  const seconds = useSecondsLeft(deadline, now) ?? 0;
  if (seconds > LONGEST_IN_DIGITS)
    return (
      <span class="countdown" role="timer" aria-label={t`Time left: ${{ time: formatDuration(seconds) }}`}>
        {formatDuration(seconds, "narrow")}
      </span>
    );
  return (
    <span
      class={`countdown ${seconds <= HURRY_SECONDS ? "countdown-hurry" : ""}`}
      role="timer"
      aria-label={plural(seconds, { one: "# second left", other: "# seconds left" })}
    >
      {formatClock(seconds)}
    </span>
  );
}

interface PlayerBadgeProps extends AvatarProps, Partial<CountdownProps> {
  /** The game waits for this seat. Only then is `deadline` counted down. */
  readonly active?: boolean;
  readonly you?: boolean;
  readonly compact?: boolean;
  readonly class?: string;
  /** A second line under the name, such as a score. */
  readonly children?: ComponentChildren;
}

function absenceOf({ resigned, standIn, connected }: SeatInfo): string | undefined {
  if (resigned)
    return t({ message: "resigned", comment: "After the name of a player who gave up the match" });
  return standIn ? t`bot standing in` : connected ? undefined : t`offline`;
}

export function PlayerBadge(props: PlayerBadgeProps): VNode {
  const { seat, info, robot, active, you, compact, deadline, now, class: extra = "", children } = props;
  const absence = absenceOf(info);
  const bot = info.bot ? t(BOTS[info.bot]) : robot && t`bot`;
  const unseen = [
    bot,
    compact && absence,
    active && t({ message: "to play", comment: "After the name of the player whose turn it is" }),
  ].flatMap((note) => note || []);
  return (
    <span class={`player ${active ? "player-active" : ""} ${compact ? "player-compact" : ""} ${extra}`}>
      <Avatar seat={seat} info={info} robot={robot} />
      <span class="player-text">
        <span class="player-line">
          <PlayerName name={info.name} resigned={info.resigned} />
          {you && (
            <span class="player-note">
              {" "}
              {t({ message: "(you)", comment: "After the reader's own name" })}
            </span>
          )}
          {absence && !compact && <span class="player-note"> {absence}</span>}
          {unseen.length > 0 && <span class="sr-only">, {commaList(unseen)}</span>}
        </span>
        {children !== undefined && <span class="player-detail">{children}</span>}
      </span>
      {active && deadline !== undefined && now && <Countdown deadline={deadline} now={now} />}
    </span>
  );
}
