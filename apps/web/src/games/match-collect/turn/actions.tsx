import { t } from "@lingui/core/macro";
import type { Refusal } from "@matchtable/rules";
import { parseCard } from "@matchtable/rules/deck";
import {
  availableLays,
  check,
  laysOf,
  type Move,
  meldMove,
  playerAt,
  whyNot,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { formatGain, refusalText } from "../../../i18n/index.ts";
import { Button, toast } from "../../../kit/index.ts";
import { letterShortcuts } from "../../../session/preferences.ts";
import { wonderName } from "../../../stage/cards/index.ts";
import { useChoiceKeys } from "../../../stage/choice-keys.ts";
import type { MatchProps, WithMatch } from "../match-props.ts";
import type { Turn } from "./turn.ts";
import "./actions.css";

interface Action {
  readonly label: string;
  readonly shortcut: string;
  readonly primary?: boolean;
  /** Why it cannot be done. The button stays, and says so when pressed. */
  readonly blocked?: string;
  act(): void;
}

function reason(refusal: Refusal | undefined): string | undefined {
  return refusal && refusalText(refusal.error);
}

/** From left to right. Discard is always last and Play always first, so that the two are never neighbours. */
function actionsOf(turn: Turn): readonly (Action | undefined)[] {
  const { view, selected } = turn;
  const playing = (label: string, shortcut: string, move: Move, primary = true): Action => ({
    label,
    shortcut,
    primary,
    blocked: reason(check(view, move)),
    act: () => turn.attempt(move),
  });
  if (view.board.phase === "draw")
    return [
      playing(t`Draw from deck`, "D", { type: "draw", from: "deck" }),
      playing(t`Take the discard`, "T", { type: "draw", from: "discard" }),
    ];

  const [only] = selected.length === 1 ? selected.map(parseCard) : [];
  const [lay] = laysOf(selected, playerAt(view.board, view.seat).melds);
  const wonder = only?.wonder === "legendary" ? undefined : only?.wonder;
  const play: Action | undefined = only &&
    wonder && {
      label: t`Play ${{ wonder: wonderName(wonder) }}`,
      shortcut: "P",
      primary: true,
      blocked: reason(whyNot(view, wonder)),
      act: () => turn.open({ kind: "wonder", card: only.id }),
    };
  const ask: Action = {
    label: t`Ask for a place`,
    shortcut: "A",
    primary: !lay && !only,
    act: () => turn.open({ kind: "ask" }),
  };
  const takeBack = playing(t`Take back`, "U", { type: "takeBack" }, false);
  const gain = formatGain(lay?.gain ?? 0);
  const meld =
    lay &&
    playing(
      lay.onto === undefined
        ? t({ message: `Meld ${gain}`, context: "button" })
        : t({ message: `Add ${gain}`, context: "button" }),
      "M",
      meldMove(lay),
    );
  const clear: Action = {
    label: t({ message: "Clear", context: "button: unselect cards" }),
    shortcut: "Escape",
    act: () => turn.select([]),
  };
  const [best] = selected.length === 0 ? availableLays(view) : [];
  const find: Action | undefined = best && {
    label: t`Find a meld`,
    shortcut: "M",
    act: () => turn.select(best.cards),
  };
  const discard = only
    ? playing(
        view.secret.hand.length === 1
          ? t({ message: "Go out", context: "button: discard the last card" })
          : t({ message: "Discard", context: "button" }),
        "X",
        { type: "discard", card: only.id },
        [meld, play].every((rival) => !rival || rival.blocked !== undefined),
      )
    : {
        label: t({ message: "Discard", context: "button" }),
        shortcut: "X",
        blocked: t`Select the one card that you want to discard.`,
        act: () => {},
      };
  return [
    play ?? (whyNot(view, "ask") ? (takeBack.blocked ? undefined : takeBack) : ask),
    meld ?? (selected.length > 1 ? clear : find),
    discard,
  ];
}

function waitingText({ view: { board }, seats, paused }: MatchProps): string {
  const name = seats[board.active]?.name ?? "";
  if (board.summary) return "";
  if (paused) return t`The match is paused.`;
  return board.phase === "guide" ? t`${name} is choosing from a Guide` : t`${name} is playing`;
}

export function Actions({ match, turn }: WithMatch & { readonly turn: Turn }): VNode {
  const onKeyDown = useChoiceKeys();
  if (!turn.yours) return <p class="mc-actions mc-waiting">{waitingText(match)}</p>;
  return (
    <fieldset class="mc-actions" aria-label={t`Your moves`} onKeyDown={onKeyDown}>
      {actionsOf(turn).map((action, slot) =>
        action ? (
          <Button
            key={action.shortcut}
            kind={action.primary && !action.blocked ? "primary" : "plain"}
            title={letterShortcuts.value ? t`Shortcut: ${{ key: action.shortcut }}` : undefined}
            aria-keyshortcuts={action.shortcut}
            aria-disabled={action.blocked !== undefined}
            onClick={() => (action.blocked ? toast(action.blocked, "problem") : action.act())}
          >
            {action.label}
          </Button>
        ) : (
          <span key={slot} />
        ),
      )}
    </fieldset>
  );
}
