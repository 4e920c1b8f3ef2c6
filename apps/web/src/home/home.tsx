import { GAME_IDS, type GameId } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import cog from "~icons/lucide/settings";
import { Dialog, IconButton } from "../kit/index.ts";
import { home } from "../messages/home.ts";
import { shell } from "../messages/shell.ts";
import { OpenFile } from "../replay/open-file.tsx";
import { Emblem } from "../shell/emblem.tsx";
import { Logo, Waiting } from "../shell/notice.tsx";
import { PreferencesForm } from "../shell/preferences-form.tsx";
import { RulesDialog } from "../shell/rules-dialog.tsx";
import { fetchServerInfo } from "../shell/server.ts";
import { useArrival, useTitle } from "../shell/use-page.ts";
import { CodeForm } from "./code-form.tsx";
import { GameBox } from "./game-box.tsx";
import { useNewTable } from "./new-table.tsx";
import { Unfinished } from "./unfinished.tsx";
import "./home.css";

export function Home(): VNode {
  const [rules, showRules] = useState<GameId>();
  const [settings, showSettings] = useState(false);
  const newTable = useNewTable();
  const heading = useArrival<HTMLHeadingElement>();
  useTitle();
  useEffect(fetchServerInfo, []);

  return (
    <div class="home">
      <header class="home-hero felt">
        <h1 ref={heading} tabIndex={-1}>
          <Logo />
          {shell.name}
        </h1>
        <p class="home-tagline">{home.tagline}</p>
        <CodeForm />
        <div class="home-scatter">
          <Emblem game="match-collect" />
          <Emblem game="memory" />
        </div>
        <IconButton
          class="home-settings"
          icon={cog}
          label={shell.settings}
          onClick={() => showSettings(true)}
        />
      </header>
      <main class="home-main">
        <Unfinished />
        <div class="home-shelf">
          {GAME_IDS.map((game) => (
            <GameBox key={game} game={game} open={newTable.open} showRules={() => showRules(game)} />
          ))}
        </div>
        <div class="home-replay">
          <OpenFile kind="quiet" />
        </div>
      </main>
      <footer class="home-foot hint">
        <p>{home.promise}</p>
        <a href="notices.txt">{home.notices}</a>
        <a href="licences.txt">{home.licences}</a>
      </footer>
      {newTable.dialog}
      {newTable.busy && !newTable.dialog && (
        <div class="home-busy felt">
          <Waiting text={home.settingUp} />
        </div>
      )}
      {rules && <RulesDialog game={rules} onClose={() => showRules(undefined)} />}
      {settings && (
        <Dialog title={shell.settings} onClose={() => showSettings(false)}>
          <PreferencesForm />
        </Dialog>
      )}
    </div>
  );
}
