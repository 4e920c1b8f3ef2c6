import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "../../features/chat/chat.tsx";
import { ChatBubbles, useUnread } from "../../features/chat/new-messages.tsx";
import { wide } from "../../features/frame/wide-screen.ts";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { PeoplePanel } from "../../features/people/people-panel.tsx";
import { RulesDialog } from "../../features/rules/rules-dialog.tsx";
import { Dialog, persisted, Segmented } from "../../kit/index.ts";
import { isAlone } from "../../session/people.ts";
import type { Session, WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { Header, PANEL_NAMES, type Panel } from "./header.tsx";
import { Menu } from "./menu.tsx";
import { Notices } from "./notices/notices.tsx";

const sideWanted = persisted("side-panel", true);

export type Screen = "lobby" | "match" | "result";

interface TableFrameProps extends WithSession {
  readonly listing: GameListing;
  /** Undefined while one is loading. */
  readonly screen: Screen | undefined;
  /** Absent in the lobby, which has no history and lists the people itself. */
  readonly history?: VNode;
  /** Shown among the table's own notices. */
  readonly notice?: VNode;
  readonly children: ComponentChildren;
}

/** All that surrounds a screen of a live table: the header, and the side panel or the dialogs that stand in for it. */
export function TableFrame(props: TableFrameProps): VNode {
  const { session, listing, screen, history, notice, children } = props;
  const [panel, openPanel] = useState<Panel>();
  const side = wide.value && sideWanted.value;
  const chatShowing = side || panel === "chat";
  const unread = useUnread(session, chatShowing);
  const main = useScreenFocus<HTMLElement>(screen);
  const hasChat = session.table.value.state.settings.chat !== "off" || session.chat.value.length > 0;
  const panels = history ? (["history", "chat", "people"] as const) : (["chat"] as const);
  const close = (): void => openPanel(undefined);
  const toggleSide = (): void => {
    sideWanted.value = !side;
  };

  return (
    <div class="frame">
      <Header
        session={session}
        listing={listing}
        panels={side ? [] : panels.filter((name) => name !== "chat" || hasChat)}
        unread={unread}
        openPanel={openPanel}
        side={wide.value ? { open: side, toggle: toggleSide } : undefined}
      />
      <main ref={main} class="frame-main felt" tabIndex={-1} data-screen={screen}>
        {children}
        <Notices session={session}>{notice}</Notices>
        <ChatBubbles session={session} muted={chatShowing} />
      </main>
      {side && <SidePanel {...props} />}

      {panel === "rules" && (
        <RulesDialog listing={listing} offersLesson={mayLeaveForLesson(session)} onClose={close} />
      )}
      {panel === "menu" && <Menu session={session} onClose={close} />}
      {panel === "people" && (
        <Dialog title={t`People`} onClose={close}>
          <PeoplePanel session={session} listing={listing} />
        </Dialog>
      )}
      {(panel === "history" || panel === "chat") && (
        <Dialog key={panel} class="tall-dialog" title={t(PANEL_NAMES[panel])} onClose={close}>
          {panel === "chat" ? <Chat session={session} /> : history}
        </Dialog>
      )}
    </div>
  );
}

/** Not while others are playing with this person, or a party may call them to a table. */
function mayLeaveForLesson(session: Session): boolean {
  const { state, seat } = session.table.value;
  const awaited = state.status === "playing" && seat !== undefined && !isAlone(state, session.client.member);
  return !awaited && !state.party && !state.practice?.guided;
}

function SidePanel({ session, listing, history }: TableFrameProps): VNode {
  const [tab, setTab] = useState<"history" | "people">("history");
  const choices = (["history", "people"] as const).map((value) => ({ value, label: t(PANEL_NAMES[value]) }));
  return (
    <aside class="side" aria-label={t`Side panel`}>
      {history && (
        <div class="side-part side-tabs">
          <h2 class="sr-only">{t(PANEL_NAMES[tab])}</h2>
          <Segmented
            label={t({ message: "Show", context: "label: what the side panel shows" })}
            hideLabel
            value={tab}
            choices={choices}
            onChange={setTab}
          />
          {tab === "history" ? (
            history
          ) : (
            <div class="side-scroll">
              <PeoplePanel session={session} listing={listing} />
            </div>
          )}
        </div>
      )}
      <div class="side-part">
        <h2>{t`Chat`}</h2>
        <Chat session={session} />
      </div>
    </aside>
  );
}
