import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { PlaceNames } from "../../stage/cards/index.ts";
import { ModeExamples } from "./mode-examples.tsx";

export function Rules(): VNode {
  return (
    <>
      <p>{t`Study the board for four seconds, then flip two cards at a time to find pairs. A pair is cleared and scores; a miss turns back and costs 5.`}</p>
      <h3>{t`Three ways to match`}</h3>
      <p>{t`Your mode says what two cards must share. You start in Colour mode and may switch whenever you like, even after your first card. The mode at your second flip is the one that counts.`}</p>
      <ModeExamples />
      <h3>{t`The Location bonus`}</h3>
      <p>{t`After a Location match you may try for a third card of that place: +50 if you find it, −25 if not. Find it, and you may try for the fourth: +100 or −50. A whole place pays 200.`}</p>
      <p>{t`The offer comes only while such a card is on the board, and the clock stops while you decide. Whatever happens, the cards you found are cleared and you keep their points. Bonus flips count as neither attempts nor matches.`}</p>
      <h3>{t`Hints and Peeks`}</h3>
      <p>{t`A Hint shows a colour pair and a symbol pair for two seconds, or a place pair if there is neither. A Peek shows every card for four. Use them on your turn, before your first flip.`}</p>
      <p>{t`You get one Hint on 16 cards, two Hints and a Peek on 32, and three Hints and two Peeks on 64.`}</p>
      <h3>{t`With friends`}</h3>
      <p>{t`Up to four share a board, and the first player is drawn at random. The turn passes after every attempt and its bonus, hit or miss. Everyone sees flipped cards, but only you see your Hints and Peeks.`}</p>
      <h3>{t`The end`}</h3>
      <p>{t`The game ends when the board is empty, or when the cards left match in no mode, which is just as good a finish. The top score wins, and equal scores share the win. Scores can fall below zero.`}</p>
      <PlaceNames />
    </>
  );
}
