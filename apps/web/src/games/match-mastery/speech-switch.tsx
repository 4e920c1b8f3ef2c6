import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import voice from "~icons/lucide/speech";
import { IconButton } from "../../kit/index.ts";
import { canSpeak, speechOn } from "./speech.ts";

export function SpeechSwitch(): VNode | null {
  if (!canSpeak) return null;
  const flip = (): void => {
    speechOn.value = !speechOn.value;
    speechSynthesis.cancel();
  };
  return (
    <IconButton
      icon={voice}
      class="mm-speech"
      label={t`Read plays aloud`}
      aria-pressed={speechOn.value}
      onClick={flip}
    />
  );
}
