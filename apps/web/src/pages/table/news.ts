import { t } from "@lingui/core/macro";
import { refusal, type SeatInfo, seatOf, type TableSnapshot } from "@matchtable/protocol";
import { refusalText } from "../../i18n/index.ts";
import { personAt } from "../../session/people.ts";

interface News {
  /** For screen readers alone, since the screen shows it already. */
  readonly heard: readonly string[];
  readonly shown: readonly string[];
}

type Sentence = string | false | undefined;

/** What to tell `member` of the change from one state of the table to the next. */
export function newsBetween(before: TableSnapshot, now: TableSnapshot, member: string): News {
  const others = now.seats.map((seat) => {
    const then = before.seats.find((other) => other.member === seat.member);
    return seat.member && seat.member !== member && changeIn(then, seat);
  });
  const playing = now.status === "playing";
  const midMatch = playing && before.status === "playing";
  const heard = [...(playing ? [] : others), chatChange(before, now)];
  const shown = [
    ...(playing ? others : []),
    ...aboutYou(before, now, member),
    ...(midMatch ? aboutMatch(before, now, member) : []),
  ];
  const said = (sentences: readonly Sentence[]): string[] => sentences.flatMap((sentence) => sentence || []);
  return { heard: said(heard), shown: said(shown) };
}

function changeIn(then: SeatInfo | undefined, now: SeatInfo): Sentence {
  const { name } = now;
  if (!then) return t`${name} sat down.`;
  if (now.resigned) return !then.resigned && t`${name} resigned.`;
  if (now.bot) return !then.bot && t`A bot has taken ${name}'s seat.`;
  if (now.standIn && !then.standIn) return t`A bot is playing for ${name} until they return.`;
  return now.connected && !then.resigned && (then.standIn || then.bot !== undefined) && t`${name} is back.`;
}

function chatChange(before: TableSnapshot, { settings: { chat } }: TableSnapshot): Sentence {
  if (chat === before.settings.chat) return undefined;
  if (chat === "on") return t`The host has turned chat on.`;
  return refusalText(refusal(chat === "off" ? "chat-off" : "chat-off.reactions").error);
}

function aboutYou(before: TableSnapshot, now: TableSnapshot, member: string): readonly Sentence[] {
  const hosting = now.host === member && before.host !== member && t`You are the host now.`;
  const [was, is] = [personAt(before, member), personAt(now, member)];
  if (!was || !is) return [hosting];
  return [
    hosting,
    is.muted !== was.muted && (is.muted ? refusalText(refusal("muted").error) : t`You can chat again.`),
    is.name !== was.name && t`Your name here is now ${{ name: is.name }}.`,
  ];
}

function aboutMatch(before: TableSnapshot, now: TableSnapshot, member: string): readonly Sentence[] {
  const [was, is] = [before, now].map(({ seats }) => seats.find((seat) => seat.member === member));
  if (is?.resigned && !was?.resigned) return [t`You resigned. A bot plays your cards from here.`];
  // A pause or its end also clears what was asked.
  const declined = was?.asks && is && !is.asks && before.paused === now.paused && now.host !== member;
  const seated = seatOf(before.seats, member) === undefined && seatOf(now.seats, member) !== undefined;
  return [
    seated && (was ? t`You have your seat back.` : t`The host has given you a seat.`),
    before.paused && !now.paused && t`The match goes on.`,
    declined && (now.paused ? t`The host is keeping the match paused.` : t`The host has chosen to play on.`),
  ];
}
