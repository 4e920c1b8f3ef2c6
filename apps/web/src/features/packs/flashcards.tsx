import { t } from "@lingui/core/macro";
import type { Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import left from "~icons/lucide/chevron-left";
import shuffle from "~icons/lucide/shuffle";
import { formatGrouped } from "../../i18n/index.ts";
import { Button, IconButton } from "../../kit/index.ts";
import { CardWords } from "../../stage/card-words.tsx";

const LONG_TEXT = 60;

/** One name at a time. The same button shows its meaning and then moves on, so one key goes through the pack. */
export function Flashcards({ pairs }: { readonly pairs: readonly Pair[] }): VNode | null {
  const [deck, setDeck] = useState(pairs);
  const [{ at, revealed }, setCard] = useState({ at: 0, revealed: false });
  const pair = deck[at];
  if (!pair) return null;

  const turnTo = (next: number): void => setCard({ at: (next + deck.length) % deck.length, revealed: false });
  const advance = (): void => (revealed ? turnTo(at + 1) : setCard({ at, revealed: true }));
  const reshuffle = (): void => {
    const keyed = deck.map((card) => ({ card, key: Math.random() }));
    setDeck(keyed.sort((a, b) => a.key - b.key).map(({ card }) => card));
    turnTo(0);
  };
  const long = pair.name.length + pair.meaning.length > LONG_TEXT;

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: a larger target for the button below. */}
      <div class={`pack-flashcard ${long ? "pack-flashcard-long" : ""}`} aria-live="polite" onClick={advance}>
        <p class="pack-flashcard-name" dir="auto" translate={false}>
          <CardWords text={pair.name} />
        </p>
        <p dir="auto" translate={false}>
          {revealed ? <CardWords text={pair.meaning} /> : <span class="pack-flashcard-blank" />}
        </p>
      </div>
      <p class="hint pack-progress">
        {t({
          message: `${{ card: formatGrouped(at + 1) }} of ${{ total: formatGrouped(deck.length) }}`,
          comment: "Which flashcard is showing",
        })}
      </p>
      <div class="pack-study-controls">
        <IconButton icon={left} label={t`Previous card`} onClick={() => turnTo(at - 1)} />
        <Button kind="primary" onClick={advance}>
          {revealed ? t`Next card` : t`Show the meaning`}
        </Button>
        <IconButton icon={shuffle} label={t({ message: "Shuffle", context: "button" })} onClick={reshuffle} />
      </div>
    </>
  );
}
