import { effect, type Signal, signal } from "@preact/signals";
import { keepStorage } from "./keep-storage.ts";

const PREFIX = "matchtable:";
const known = new Map<string, Signal<unknown>>();
const unsaved = new Set<string>();

/** Whether storage has taken the latest value of every such signal. */
export function allPersisted(): boolean {
  return unsaved.size === 0;
}

/**
 * A signal kept in localStorage and shared between tabs. Where storage is missing or full it lasts as
 * long as the page. A stored value that fails `accepts` (by default: is not of `initial`'s kind) is ignored.
 */
export function persisted<Value>(
  name: string,
  initial: Value,
  accepts: (stored: unknown) => boolean = (stored) => kindOf(stored) === kindOf(initial),
): Signal<Value> {
  const key = PREFIX + name;
  const existing = known.get(key);
  if (existing) return existing as Signal<Value>;

  const read = (): Value => {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return accepts(stored) ? (stored as Value) : initial;
    } catch {
      return initial;
    }
  };
  let saved = read();
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    try {
      localStorage.setItem(key, JSON.stringify(saved));
      unsaved.delete(key);
      keepStorage();
    } catch {
      // The signal still holds it.
      unsaved.add(key);
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    saved = read();
    value.value = saved;
  });
  known.set(key, value);
  return value;
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}
