import { msg, plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import arrow from "~icons/lucide/arrow-left";
import book from "~icons/lucide/book-open";
import eye from "~icons/lucide/eye";
import bars from "~icons/lucide/menu";
import bubble from "~icons/lucide/message-circle";
import sidePanelIcon from "~icons/lucide/panel-right";
import scroll from "~icons/lucide/scroll-text";
import friends from "~icons/lucide/users";
import { HomeLink } from "../../features/frame/home-link.tsx";
import { formatNumber } from "../../i18n/index.ts";
import { Icon, IconButton, Verbatim } from "../../kit/index.ts";
import { useParty } from "../../session/party-context.ts";
import { codeHidden } from "../../session/preferences.ts";
import type { WithSession } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import "../../features/frame/header.css";

const ICONS = { history: scroll, chat: bubble, people: friends };
export const PANEL_NAMES = { history: msg`History`, chat: msg`Chat`, people: msg`People` };

export type Panel = keyof typeof ICONS | "rules" | "menu";

interface HeaderProps extends WithSession {
  readonly listing: GameListing;
  /** What the side panel is not showing, and so needs a button. */
  readonly panels: readonly (keyof typeof ICONS)[];
  readonly unread: number;
  /** Present when there is room for a side panel. */
  readonly side?: { readonly open: boolean; toggle(): void };
  openPanel(panel: Panel): void;
}

export function Header({ session, listing, panels, unread, side, openPanel }: HeaderProps): VNode {
  const { state, seat } = session.table.value;
  const party = useParty();
  return (
    <header class="header on-felt" data-pending={session.moving.value}>
      {party?.back ? (
        <IconButton icon={arrow} label={t`Back to the party`} onClick={party.back} />
      ) : (
        <HomeLink />
      )}
      <div class="header-title">
        <h1>{listing.title()}</h1>
        <p>
          {state.practice && (
            <b class="header-practice">{state.practice.guided ? t`Guided round` : t`Practice`}</b>
          )}
          {party?.caption ??
            (!codeHidden.value && !state.practice && <Verbatim class="header-code">{state.code}</Verbatim>)}
          {state.spectators > 0 && (
            <span class="header-watchers">
              <Icon svg={eye} />
              <span aria-hidden="true">{formatNumber(state.spectators)}</span>
              <span class="header-wordy">{watchingText(seat === undefined, state.spectators)}</span>
            </span>
          )}
        </p>
      </div>
      <IconButton icon={book} label={t`Rules`} onClick={() => openPanel("rules")} />
      {panels.map((panel) => {
        const count = panel === "chat" ? unread : 0;
        return (
          <IconButton
            key={panel}
            icon={ICONS[panel]}
            label={count ? plural(count, { other: "Chat, # unread" }) : t(PANEL_NAMES[panel])}
            data-count={count ? formatNumber(count) : undefined}
            onClick={() => openPanel(panel)}
          />
        );
      })}
      {side && (
        <IconButton
          icon={sidePanelIcon}
          label={t`Side panel`}
          aria-expanded={side.open}
          onClick={side.toggle}
        />
      )}
      <IconButton icon={bars} label={t`Menu`} onClick={() => openPanel("menu")} />
    </header>
  );
}

function watchingText(you: boolean, count: number): string {
  if (!you) return plural(count, { other: "# watching" });
  return plural({ others: count - 1 }, { 0: "You are watching", other: "You and # more are watching" });
}
