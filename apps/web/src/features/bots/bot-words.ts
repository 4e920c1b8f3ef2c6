import { plural, select } from "@lingui/core/macro";
import type { BotLevel } from "@matchtable/rules";
import type { BotChoice } from "../../session/bot-choices.ts";

export function botsPhrase({ level, count }: BotChoice): string {
  return select(level, {
    easy: plural(count, { one: "# easy bot", other: "# easy bots" }),
    normal: plural(count, { one: "# normal bot", other: "# normal bots" }),
    other: plural(count, { one: "# hard bot", other: "# hard bots" }),
  });
}

/** For a level that has been earned. */
export function tryLevelLabel(level: BotLevel): string {
  return select(level, { normal: "You won on easy. Try normal", other: "You won on normal. Try hard" });
}
