import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button } from "../../../kit/index.ts";
import type { WithSession } from "../../../session/session.ts";
import { useMissedEvents } from "../../../session/use-missed-events.ts";
import type { GameUi } from "../../../stage/game-ui.ts";
import { type Position, recalled, sentences } from "../../../stage/position.ts";
import { Notice } from "./notice.tsx";
import "./since-last-look.css";

interface SinceLastLookProps extends WithSession {
  readonly ui: GameUi | undefined;
  readonly position: Position | undefined;
}

export function SinceLastLook({ session, ui, position }: SinceLastLookProps): VNode | null {
  const [missed, dismiss] = useMissedEvents(session);
  const lines = ui && position ? sentences(ui, position, recalled(ui, position.view.board, missed)) : [];
  if (lines.length === 0) return null;
  const title = t`Since you last looked`;
  const list = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <ol class="history" aria-label={title} tabIndex={0}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ol>
  );
  return (
    <Notice class="notice-missed" text={title} details={list}>
      <Button onClick={dismiss}>{t`OK`}</Button>
    </Notice>
  );
}
