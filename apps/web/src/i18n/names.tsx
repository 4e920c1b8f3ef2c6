import type { ComponentChildren } from "preact";

/** Marks a name for `withNames`. The marks are Unicode's isolates, which draw nothing and which no name can hold. */
export function named(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Draws a sentence so that the browser's own translation leaves its marked names alone. */
export function withNames(sentence: string): ComponentChildren {
  return sentence.split(/[\u2068\u2069]/).map((part, index) =>
    index % 2 ? (
      <bdi key={index} translate={false}>
        {part}
      </bdi>
    ) : (
      part
    ),
  );
}
