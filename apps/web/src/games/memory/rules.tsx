import type { VNode } from "preact";
import { memoryRules as text } from "../../messages/memory-rules.ts";
import { ModeExamples } from "./mode-examples.tsx";

export function Rules(): VNode {
  return (
    <>
      <p>{text.aim}</p>
      <h3>{text.modes.heading}</h3>
      <p>{text.modes.intro}</p>
      <ModeExamples />
      {text.sections.flatMap(({ heading, lines }) => [
        <h3 key={heading}>{heading}</h3>,
        ...lines.map((line) => <p key={line}>{line}</p>),
      ])}
    </>
  );
}
