import { useLayoutEffect } from "preact/hooks";
import { latinKey } from "../kit/latin-keys.ts";
import { letterShortcuts } from "./preferences.ts";

const OWN_KEYS = "select, textarea, input:not([type=range], [type=radio], [type=checkbox])";

/**
 * The one way to listen for shortcuts. `onKey` hears no key that belongs to the browser, a field or a dialog, and no
 * letter or sign while those are switched off: speech input and a stray hand both type them by accident.
 */
export function useShortcuts(onKey: (event: KeyboardEvent, key: string) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(OWN_KEYS)) return;
      if (document.querySelector("dialog[open]")) return;
      const key = latinKey(event);
      if (/^\S$/u.test(key) && (event.repeat || !letterShortcuts.peek())) return;
      onKey(event, key);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
