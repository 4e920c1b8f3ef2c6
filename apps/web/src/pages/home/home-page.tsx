import { t } from "@lingui/core/macro";
import { GAME_IDS } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import robot from "~icons/lucide/bot";
import cog from "~icons/lucide/settings";
import { BotsDialog } from "../../features/bots/bots-dialog.tsx";
import { Logo } from "../../features/page/message-page.tsx";
import { useScreenFocus } from "../../features/page/use-screen-focus.ts";
import { useTitle } from "../../features/page/use-title.ts";
import { PreferencesForm } from "../../features/preferences/preferences-form.tsx";
import { OpenReplayFile } from "../../features/replay-file/open-replay-file.tsx";
import { RulesDialog } from "../../features/rules/rules-dialog.tsx";
import { LISTINGS } from "../../games/registry.ts";
import { Button, Dialog, IconButton, Waiting } from "../../kit/index.ts";
import { fetchServerInfo } from "../../session/server.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing } from "../../stage/game-listing.ts";
import { CodeForm } from "./code-form.tsx";
import { againstBots, GameTile } from "./game-tile.tsx";
import { hasMatches, MatchesLink } from "./matches-link.tsx";
import { useNewTable } from "./new-table.tsx";
import { PartyOffer } from "./party-offer.tsx";
import { ShowHiddenTables, UnfinishedTables } from "./unfinished-tables.tsx";
import "./home-page.css";

export function HomePage(): VNode {
  const [rules, showRules] = useState<GameListing>();
  const [settings, showSettings] = useState(false);
  const [botsOf, showBots] = useState<readonly GameListing[]>();
  const newTable = useNewTable();
  const heading = useScreenFocus<HTMLHeadingElement>();
  useTitle();
  useEffect(fetchServerInfo, []);

  return (
    <div class="home">
      <header class="home-hero felt">
        <h1 ref={heading} tabIndex={-1} translate={false}>
          <Logo />
          Matchtable
        </h1>
        <p class="home-tagline">{t`Pull up a chair. The cards are already shuffled.`}</p>
        <CodeForm />
        <div class="home-scatter">
          {LISTINGS.slice(0, 2).map((listing) => (
            <Emblem key={listing.id} listing={listing} />
          ))}
        </div>
        {hasMatches() && <MatchesLink class="button-quiet home-matches" label={t`Your matches`} />}
        <IconButton class="home-settings" icon={cog} label={t`Settings`} onClick={() => showSettings(true)} />
      </header>
      <main class="home-main">
        <UnfinishedTables />
        <div class="home-games">
          {LISTINGS.map((listing) => (
            <GameTile
              key={listing.id}
              listing={listing}
              open={newTable.open}
              showRules={() => showRules(listing)}
              showBots={() => showBots([listing])}
            />
          ))}
        </div>
        <PartyOffer open={() => newTable.open({ game: GAME_IDS[0], party: true })} />
        <div class="home-more row">
          <OpenReplayFile kind="quiet" />
          <ShowHiddenTables />
        </div>
      </main>
      <footer class="home-foot hint">
        <p>{t`No accounts, no adverts, nothing to install.`}</p>
        <a href="notices.txt">{t`Fonts and icons`}</a>
        <a href="licences.txt">{t`Software licences`}</a>
      </footer>
      {newTable.dialog}
      {newTable.busy && !newTable.dialog && (
        <div class="home-busy felt">
          <Waiting text={t`Setting the table…`} />
        </div>
      )}
      {rules && <RulesDialog listing={rules} offersLesson onClose={() => showRules(undefined)} />}
      {settings && (
        <Dialog title={t`Settings`} onClose={() => showSettings(false)}>
          <div class="stack">
            <PreferencesForm />
            <Button
              icon={robot}
              onClick={() => {
                showSettings(false);
                showBots(LISTINGS);
              }}
            >
              {t`Choose your bots`}
            </Button>
            <MatchesLink label={t`Your matches and other devices`} />
          </div>
        </Dialog>
      )}
      {botsOf && (
        <BotsDialog
          listings={botsOf}
          play={(listing) => {
            showBots(undefined);
            newTable.open(againstBots(listing));
          }}
          onClose={() => showBots(undefined)}
        />
      )}
    </div>
  );
}
