import type { Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { PlayOnLink } from "../../features/result/play-on-link.tsx";
import { Flashcard } from "./flashcard.tsx";
import "./pair-list.css";

interface PairListProps {
  readonly pairs: readonly Pair[];
  noteOn?(pair: Pair): string | undefined;
  playOnFrom?(pair: Pair): string | undefined;
}

export function PairList({ pairs, noteOn, playOnFrom }: PairListProps): VNode {
  return (
    <ul class="mm-pairs">
      {pairs.map((pair, index) => {
        const note = noteOn?.(pair);
        return (
          <li key={index}>
            <Flashcard side="name" text={pair.name} />
            <Flashcard side="meaning" text={pair.meaning} />
            {note && <span class="hint">{note}</span>}
            <PlayOnLink href={playOnFrom?.(pair)} />
          </li>
        );
      })}
    </ul>
  );
}
