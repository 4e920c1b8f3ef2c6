import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatDuration } from "../../i18n/durations.ts";
import { Switch } from "../../kit/index.ts";
import type { WithSession } from "../../session/session.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { NotifySwitch } from "../notifications/notify-switch.tsx";

const USUAL_CLOCK_SECONDS = 3 * 86_400;

/** The host's choice of a slow table. */
export function SlowSwitch({ session, ui }: WithSession & { readonly ui: GameUi | undefined }): VNode {
  const { state, isHost } = session.table.value;
  const liveOnly = ui !== undefined && !ui.game.playsSlowly;
  const change = (slow: boolean): unknown =>
    session.send({ type: "setSettings", settings: { slow, turnSeconds: slow ? USUAL_CLOCK_SECONDS : 0 } });
  return (
    <Switch
      label={t`Play over days`}
      hint={
        liveOnly
          ? t`This game is only played live.`
          : t`Everyone moves when it suits them, and can close the page in between.`
      }
      checked={state.settings.slow}
      onChange={isHost && !liveOnly ? change : undefined}
    />
  );
}

/** What a slow table means for whoever has just sat down. */
export function SlowIntroduction({ session }: WithSession): VNode {
  const { turnSeconds } = session.table.value.state.settings;
  return (
    <>
      <p class="hint">
        {turnSeconds > 0
          ? t`This table plays over days, with ${{ time: formatDuration(turnSeconds) }} for each turn. Your seat is kept when you close the page.`
          : t`This table plays over days, with no time limit. Your seat is kept when you close the page.`}
      </p>
      <NotifySwitch session={session} />
    </>
  );
}
