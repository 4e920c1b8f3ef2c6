import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ButtonProps } from "./button.tsx";
import { Button } from "./button.tsx";

export function FileButton({ onFile, ...button }: ButtonProps & { onFile(file: File): unknown }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function picked(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await onFile(input.files[0]);
    // Or picking the same file again, once it is fixed, would not count as a change.
    input.value = "";
  }
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
    </>
  );
}
