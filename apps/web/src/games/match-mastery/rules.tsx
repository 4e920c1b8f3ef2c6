import { t } from "@lingui/core/macro";
import { MATCHES_A_TURN, PAIRS, QUIZ } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";

export function Rules(): VNode {
  return (
    <>
      <h3>{t`The aim`}</h3>
      <p>{t`Every name has a meaning. Collect more pairs than anyone else. The table never hints at which cards belong together.`}</p>
      <h3>{t`The deal`}</h3>
      <p>{t`A match takes ${{ pairs: PAIRS.usual }} pairs from the pack, or as many as the host picks, and a third of them are in the decks twice.`}</p>
      <p>{t`You hold five names and five meanings, or fewer at a big table or with few pairs. Play passes to the right.`}</p>
      <h3>{t`Your turn`}</h3>
      <p>{t`First claim any pairs that lie unnoticed in the middle, as many as you see. A wrong claim ends your claiming for the turn.`}</p>
      <p>{t`Then match a card from your hand with one in the middle, up to ${{ most: MATCHES_A_TURN }} times, or lay one card. You lay nothing after a match.`}</p>
      <p>{t`A wrong match leaves your card in the middle and ends your turn. A pair in your own hand takes two turns: lay one half, and hope.`}</p>
      <p>{t`When your turn ends you draw a name for each name that you played, and a meaning for each meaning, while the decks last.`}</p>
      <h3>{t`Duplicates`}</h3>
      <p>{t`Holding both copies of a card on your turn, you may call a duplicate shuffle: one goes back into its deck, and you draw at once. That is allowed once a turn for each card, while its deck has a card.`}</p>
      <p>{t`Cards match by their text. If two names share a meaning, either is right.`}</p>
      <h3>{t`The end`}</h3>
      <p>{t`With an empty hand you still get your turn to claim. The match ends with the last card in anyone’s hand, and pairs left in the middle score nothing.`}</p>
      <h3>{t`The quiz`}</h3>
      <p>{t`Tied leaders are asked the meanings of the same ${{ count: QUIZ.questions }} names, with ${{ seconds: QUIZ.answerMs / 1000 }} seconds for each. The pairs and the history are hidden meanwhile.`}</p>
      <p>{t`A person who is not tied is quiz master, and judges every typed answer that may not say the same as the card: a missing accent or minus sign is enough. With no quiz master, or a silent one, the questions are multiple choice.`}</p>
      <p>{t`If the lead is still shared, whoever is wrong when another is right drops out. After ${{ count: QUIZ.knockouts }} such questions, or when the names run out, the win is shared.`}</p>
    </>
  );
}
