import { plural, t } from "@lingui/core/macro";
import type { OwnMatch } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import film from "~icons/lucide/circle-play";
import { placeText, rankOf } from "../../features/result/rank.ts";
import { GAMES } from "../../games/registry.ts";
import { andList, formatPoints, named, withNames } from "../../i18n/index.ts";
import { intlLocaleOf } from "../../i18n/language.ts";
import { Button, Icon } from "../../kit/index.ts";
import { links } from "../../session/route.ts";
import { Emblem } from "../../stage/emblem.tsx";
import { scoreOf } from "./totals.tsx";

const PAGE = 20;

export function MatchList({ matches }: { readonly matches: readonly OwnMatch[] }): VNode {
  const [shown, show] = useState(PAGE);
  return (
    <>
      <ul class="matches-list panel" aria-label={t`Finished matches`}>
        {matches.slice(0, shown).map((match) => (
          <MatchRow key={`${match.replay} ${match.seat}`} match={match} />
        ))}
      </ul>
      {shown < matches.length && <Button onClick={() => show(shown * 2)}>{t`Show earlier matches`}</Button>}
    </>
  );
}

function MatchRow({ match }: { readonly match: OwnMatch }): VNode {
  const { replay, game, seat, seats, result, finishedAt, practice } = match;
  const rivals = seats.filter((_, other) => other !== seat).map(({ name }) => named(name));
  const rank = rivals.length > 0 ? rankOf(seat, result) : undefined;
  const score = scoreOf(match);
  const points = formatPoints(score);
  const facts = [
    finishedAt !== undefined &&
      new Intl.DateTimeFormat(intlLocaleOf(), { dateStyle: "medium" }).format(finishedAt),
    practice ? t`Practice` : result.reason && t`Ended early`,
  ];
  return (
    <li>
      <a href={links.replay(replay, 0, seat)}>
        <Emblem listing={GAMES[game]} />
        <span class="matches-what">
          <strong>{GAMES[game].title()}</strong>
          {rivals.length > 0 && (
            <span class="hint">{withNames(t`Against ${{ names: andList(rivals) }}`)}</span>
          )}
          <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        <span class="matches-result" data-won={rank === 1 || undefined}>
          {rank && (
            <strong>{rank === 1 ? t({ message: "Won", context: "a match" }) : placeText(rank)}</strong>
          )}
          <span>{plural(score, { one: `${points} point`, other: `${points} points` })}</span>
        </span>
        <Icon svg={film} label={t`Watch the replay`} />
      </a>
    </li>
  );
}
