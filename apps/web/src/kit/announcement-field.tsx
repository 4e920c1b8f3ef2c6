import type { VNode } from "preact";

interface AnnouncementFieldProps {
  readonly label: string;
  readonly maxLength: number | undefined;
  readonly autofocus?: boolean;
}

/** One line for everyone to read, which its form submits as `text`. */
export function AnnouncementField({ label, maxLength, autofocus }: AnnouncementFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        class="input"
        name="text"
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={maxLength}
        autocomplete="off"
        enterKeyHint="send"
        autofocus={autofocus}
      />
    </label>
  );
}
