import { t } from "@lingui/core/macro";
import { HOLD_MS, PAIRS, POINTS, SECONDS, SET } from "@matchtable/rules/match-race";
import type { VNode } from "preact";

export function Rules(): VNode {
  return (
    <>
      <h3>{t`The aim`}</h3>
      <p>{t`Everyone races through the same pairs at once, each in an order of their own. A race has ${{ pairs: PAIRS.usual }} pairs and ${{ minutes: SECONDS.usual / 60 }} minutes, unless the host says otherwise.`}</p>
      <h3>{t`Making a pair`}</h3>
      <p>{t`You get up to ${{ names: SET.names }} names at a time, with their meanings and ${{ decoys: SET.decoys }} that belong to none of them. Tap a name and its meaning, in either order.`}</p>
      <p>{t`A right pair scores ${{ first: POINTS.first }} the first time that you try its name, and ${{ later: POINTS.later }} later.`}</p>
      <p>{t`After a wrong pair you see the right meaning and wait ${{ seconds: HOLD_MS / 1000 }} seconds. The name comes again after a few others.`}</p>
      <h3>{t`The end`}</h3>
      <p>{t`The race ends when time is up or everyone has cleared their pairs. The highest score wins, and of equal scores the one that was reached first.`}</p>
      <p>{t`While you race, the others see your score and progress, never your cards or mistakes.`}</p>
      <h3>{t`Keys`}</h3>
      <p>{t`1 to 4 choose a name, and 5 to 0 a meaning. Tab, the arrow keys and Enter work too.`}</p>
    </>
  );
}
