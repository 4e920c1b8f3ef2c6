import type { GameId } from "@matchtable/rules";
import type { VNode } from "preact";
import book from "~icons/lucide/book-open";
import eye from "~icons/lucide/eye";
import bars from "~icons/lucide/menu";
import bubble from "~icons/lucide/message-circle";
import panel from "~icons/lucide/panel-right";
import scroll from "~icons/lucide/scroll-text";
import friends from "~icons/lucide/users";
import { Icon, IconButton } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { shell } from "../messages/shell.ts";
import { table } from "../messages/table.ts";
import { codeHidden } from "../shell/preferences.ts";
import { HomeLink } from "./home-link.tsx";
import type { Session } from "./session.ts";
import "./header.css";

const ICONS = { history: scroll, chat: bubble, people: friends };

export type Sheet = keyof typeof ICONS | "rules" | "menu";

interface HeaderProps {
  readonly session: Session;
  readonly game: GameId;
  /** What the side panel is not showing, and so needs a button. */
  readonly sheets: readonly (keyof typeof ICONS)[];
  readonly unread: number;
  /** Present when there is room for a side panel. */
  readonly side?: { readonly open: boolean; toggle(): void };
  openSheet(sheet: Sheet): void;
}

export function Header({ session, game, sheets, unread, side, openSheet }: HeaderProps): VNode {
  const { state, seat } = session.scene.value;
  return (
    <header class="header on-felt" data-pending={session.moving.value}>
      <HomeLink />
      <div class="header-title">
        <h1>{games[game].title}</h1>
        <p>
          {!codeHidden.value && <span class="header-code">{state.code}</span>}
          {state.spectators > 0 && (
            <span class="header-watchers">
              <Icon svg={eye} />
              <span aria-hidden="true">{state.spectators}</span>
              <span class="header-wordy">{table.watching(seat === undefined, state.spectators)}</span>
            </span>
          )}
        </p>
      </div>
      <IconButton icon={book} label={shell.rules} onClick={() => openSheet("rules")} />
      {sheets.map((sheet) => {
        const count = sheet === "chat" ? unread : 0;
        return (
          <IconButton
            key={sheet}
            icon={ICONS[sheet]}
            label={count ? table.unread(count) : table[sheet]}
            data-count={count || undefined}
            onClick={() => openSheet(sheet)}
          />
        );
      })}
      {side && (
        <IconButton icon={panel} label={table.sidePanel} aria-expanded={side.open} onClick={side.toggle} />
      )}
      <IconButton icon={bars} label={table.menu} onClick={() => openSheet("menu")} />
    </header>
  );
}
