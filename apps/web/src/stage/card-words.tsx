import { textParts } from "@matchtable/rules";
import type { VNode } from "preact";

/** A flashcard's text, with each reading above its word. */
export function CardWords({ text }: { readonly text: string }): VNode {
  return (
    <>
      {textParts(text).map(({ text: words, reading }) =>
        reading ? (
          <ruby>
            {words}
            <rt>{reading}</rt>
          </ruby>
        ) : (
          words
        ),
      )}
    </>
  );
}
