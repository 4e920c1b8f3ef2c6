import type { GameId } from "@matchtable/rules";
import type { VNode } from "preact";
import book from "~icons/lucide/book-open";
import robot from "~icons/lucide/bot";
import friends from "~icons/lucide/users";
import { bestScore } from "../games/memory/best-scores.ts";
import { shelf } from "../games/shelf.ts";
import { Button, IconButton } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { home } from "../messages/home.ts";
import { shell } from "../messages/shell.ts";
import { Emblem } from "../shell/emblem.tsx";
import type { Plan } from "./new-table.tsx";
import "./game-box.css";

const SOLO_SIZES = [16, 32, 64] as const;

interface GameBoxProps {
  readonly game: GameId;
  open(plan: Plan): void;
  showRules(): void;
}

export function GameBox({ game, open, showRules }: GameBoxProps): VNode {
  const { title, players, pitch } = games[game];
  return (
    <section class="game-box panel stack" aria-label={title}>
      <div class="game-box-head">
        <Emblem game={game} />
        <div>
          <h2>{title}</h2>
          <p class="hint">{players}</p>
        </div>
      </div>
      <p class="game-box-pitch">{pitch}</p>
      {game === "memory" && <SoloMemory open={open} />}
      <Button kind="primary" icon={friends} onClick={() => open({ game })}>
        {home.invite}
      </Button>
      <div class="game-box-more">
        <Button icon={robot} onClick={() => open({ game, bots: shelf[game].bots })}>
          {home.playBots}
        </Button>
        <IconButton kind="plain" icon={book} label={shell.howToPlay(title)} onClick={showRules} />
      </div>
    </section>
  );
}

function SoloMemory({ open }: Pick<GameBoxProps, "open">): VNode {
  return (
    <fieldset class="solo">
      <legend class="control-label">{home.solo}</legend>
      {SOLO_SIZES.map((size) => (
        <Button key={size} onClick={() => open({ game: "memory", options: { size }, bots: 0 })}>
          {home.soloSize(size)} <small>{home.best(bestScore(size))}</small>
        </Button>
      ))}
    </fieldset>
  );
}
