import type { VNode } from "preact";
import { mastery } from "../../messages/match-mastery.ts";

export function Rules(): VNode {
  return (
    <>
      {mastery.rules.flatMap(({ heading, lines }) => [
        <h3 key={heading}>{heading}</h3>,
        ...lines.map((line) => <p key={line}>{line}</p>),
      ])}
    </>
  );
}
