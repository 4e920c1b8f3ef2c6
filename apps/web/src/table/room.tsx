import type { GameId } from "@matchtable/rules";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "../chat/chat.tsx";
import { ChatBubbles, useUnread } from "../chat/chat-news.tsx";
import { Dialog, persisted, Segmented } from "../kit/index.ts";
import { table } from "../messages/table.ts";
import { PeoplePanel } from "../people/people-panel.tsx";
import { RulesDialog } from "../shell/rules-dialog.tsx";
import { useArrival } from "../shell/use-page.ts";
import { Banner } from "./banner.tsx";
import { Header, type Sheet } from "./header.tsx";
import { wide } from "./layout.ts";
import { Menu } from "./menu.tsx";
import type { Session } from "./session.ts";

const sideWanted = persisted("side-panel", true);

export type Screen = "lobby" | "match" | "result";

interface RoomProps {
  readonly session: Session;
  readonly game: GameId;
  /** Undefined while one is loading. */
  readonly screen: Screen | undefined;
  /** Absent in the lobby, which has no history and lists the people itself. */
  readonly history?: VNode;
  readonly children: ComponentChildren;
}

/** All that surrounds a screen of a live table: the header, and the side panel or its sheets. */
export function Room({ session, game, screen, history, children }: RoomProps): VNode {
  const [sheet, openSheet] = useState<Sheet>();
  const side = wide.value && sideWanted.value;
  const chatShowing = side || sheet === "chat";
  const unread = useUnread(session, chatShowing);
  const main = useArrival<HTMLElement>(screen);
  const close = (): void => openSheet(undefined);
  const toggleSide = (): void => {
    sideWanted.value = !side;
  };

  return (
    <div class="room">
      <Header
        session={session}
        game={game}
        sheets={side ? [] : history ? ["history", "chat", "people"] : ["chat"]}
        unread={unread}
        openSheet={openSheet}
        side={wide.value ? { open: side, toggle: toggleSide } : undefined}
      />
      <main ref={main} class="room-main felt" tabIndex={-1} data-screen={screen}>
        {children}
        <Banner session={session} />
        <ChatBubbles session={session} muted={chatShowing} />
      </main>
      {side && <SidePanel session={session} history={history} />}

      {sheet === "rules" && <RulesDialog game={game} onClose={close} />}
      {sheet === "menu" && <Menu session={session} onClose={close} />}
      {sheet === "people" && (
        <Dialog title={table.people} onClose={close}>
          <PeoplePanel session={session} />
        </Dialog>
      )}
      {(sheet === "history" || sheet === "chat") && (
        <Dialog key={sheet} class="tall-sheet" title={table[sheet]} onClose={close}>
          {sheet === "chat" ? <Chat session={session} /> : history}
        </Dialog>
      )}
    </div>
  );
}

function SidePanel({ session, history }: Pick<RoomProps, "session" | "history">): VNode {
  const [tab, setTab] = useState<"history" | "people">("history");
  const choices = [
    { value: "history", label: table.history },
    { value: "people", label: table.people },
  ] as const;
  return (
    <aside class="side" aria-label={table.sidePanel}>
      {history && (
        <div class="side-part side-tabs">
          <h2 class="sr-only">{table[tab]}</h2>
          <Segmented label={table.show} hideLabel value={tab} choices={choices} onChange={setTab} />
          {tab === "history" ? (
            history
          ) : (
            <div class="side-scroll">
              <PeoplePanel session={session} />
            </div>
          )}
        </div>
      )}
      <div class="side-part">
        <h2>{table.chat}</h2>
        <Chat session={session} />
      </div>
    </aside>
  );
}
