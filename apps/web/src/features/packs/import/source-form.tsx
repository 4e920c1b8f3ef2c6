import { t } from "@lingui/core/macro";
import { READER_LIMITS, type Source } from "@matchtable/packs";
import { PACK_LIMITS } from "@matchtable/rules";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import upload from "~icons/lucide/file-up";
import { FileButton, Problem } from "../../../kit/index.ts";
import "./source-form.css";

interface SourceFormProps {
  readonly text: string;
  /** Why the last text or file could not be read. */
  readonly refusal: string | undefined;
  readonly onText: (text: string) => void;
  readonly onSource: (source: Source) => void;
  readonly children?: ComponentChildren;
}

/** Laying out more than this in the box would freeze a phone, so it goes straight to the preview. */
const LONGEST_SHOWN = 100_000;

export function SourceForm({ text, refusal, onText, onSource, children }: SourceFormProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  // On a phone the keyboard would spring up over the way to pick a file.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);

  const open = (file: File | undefined): void => file && onSource({ file, fileName: file.name });
  const dropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a shortcut for the button inside.
    <div class="stack" onDragOver={dropped} onDrop={dropped}>
      <Problem text={refusal} />
      {children}
      <label class="field">
        {t`Paste or type your cards`}
        <textarea
          ref={box}
          class="input pack-paste"
          dir="auto"
          value={text}
          placeholder={t({
            message: "el sol - sun\nla luna - moon\nla estrella - star",
            comment: "Sample cards: keep each line as word - meaning",
          })}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => onText(event.currentTarget.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (pasted.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            const { value, selectionStart, selectionEnd } = event.currentTarget;
            onSource({ text: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) });
          }}
        />
      </label>
      <p class="hint">{t`One pair a line, and at least ${{ least: PACK_LIMITS.minPairs }}. Copy from a spreadsheet or Quizlet, or type.`}</p>
      <div class="pack-drop">
        <FileButton icon={upload} onFile={open}>{t`Pick a file`}</FileButton>
        <p class="hint">{t`An Anki deck (.apkg), or CSV, text or Excel (.xlsx) of up to ${{ megabytes: READER_LIMITS.bytes / 2 ** 20 }} MB.`}</p>
      </div>
    </div>
  );
}
