import { t } from "@lingui/core/macro";
import { toAnkiText } from "@matchtable/packs/anki-text";
import { toppedUp } from "@matchtable/packs/top-up";
import { PACK_LIMITS, type Pack, type Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import bookmark from "~icons/lucide/bookmark-plus";
import download from "~icons/lucide/download";
import { Button, keepStorage, Problem, saveFile } from "../../kit/index.ts";
import { savePack, unusedTitle } from "../packs/save-pack.ts";
import { lastPack, savedPacks } from "../packs/saved-packs.ts";
import "./keep-missed.css";

interface KeepMissedProps {
  readonly missed: readonly Pair[];
  /** The match's, which tops them up to a playable pack. */
  readonly pack: Pack | undefined;
}

/** The missed pairs of missed pairs get no longer title. */
function titleFor({ title }: Pack): string {
  const marked = (title: string): string => t`Missed pairs: ${title}`;
  const whole = title.includes(marked("").trim()) ? title : marked(title);
  return whole.slice(0, PACK_LIMITS.titleLength).replace(/\p{Surrogate}$/u, "");
}

/** The ways for a player to take away the pairs that they missed. */
export function KeepMissed({ missed, pack }: KeepMissedProps): VNode | null {
  const [outcome, setOutcome] = useState<"saving" | "kept" | "failed">();
  if (!pack || missed.length === 0) return null;

  async function keep(from: Pack): Promise<void> {
    if (outcome === "saving" || outcome === "kept") return;
    setOutcome("saving");
    try {
      const title = unusedTitle(titleFor(from), await savedPacks());
      lastPack.value = (await savePack({ title, pairs: toppedUp(missed, from.pairs) })).id;
      keepStorage();
      setOutcome("kept");
    } catch {
      setOutcome("failed");
    }
  }

  return (
    <div class="keep-missed">
      <div class="row">
        <Button icon={bookmark} aria-disabled={outcome === "kept"} onClick={() => keep(pack)}>
          {t`Keep to race later`}
        </Button>
        <Button
          icon={download}
          onClick={() => saveFile("missed-pairs.txt", "text/plain", toAnkiText(missed))}
        >
          {t`Save for Anki`}
        </Button>
      </div>
      <p class="hint" role="status">
        {outcome === "kept" && t`Kept in this browser. Choose “Race alone” on the home page.`}
      </p>
      <Problem
        text={outcome === "failed" && t`This browser could not keep them. Save them as a file instead.`}
      />
    </div>
  );
}
