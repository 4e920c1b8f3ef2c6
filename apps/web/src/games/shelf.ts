import type { GameId } from "@matchtable/rules";
import brain from "~icons/fluent-emoji-flat/brain";
import moon from "~icons/fluent-emoji-flat/crescent-moon";
import cap from "~icons/fluent-emoji-flat/graduation-cap";
import bulb from "~icons/fluent-emoji-flat/light-bulb";
import rainbow from "~icons/fluent-emoji-flat/rainbow";
import sun from "~icons/fluent-emoji-flat/sun";

/** What the shell shows of a game before its code has loaded. */
interface Box {
  /** The pictures on the two cards of its emblem. */
  readonly emblem: readonly [string, string];
  /** How many opponents "Play against bots" seats. */
  readonly bots: number;
}

export const shelf: Readonly<Record<GameId, Box>> = {
  "match-collect": { emblem: [sun, rainbow], bots: 2 },
  memory: { emblem: [moon, brain], bots: 1 },
  "match-mastery": { emblem: [cap, bulb], bots: 2 },
};
