import { formats } from "@lingui/core";
import { intlLocaleOf } from "../../i18n/language.ts";

function inUnit(value: number, unit: string): string {
  return formats.number(intlLocaleOf(), value, { style: "unit", unit, maximumFractionDigits: 1 });
}

export function formatBytes(bytes: number): string {
  return bytes >= 1e9 ? inUnit(bytes / 1e9, "gigabyte") : inUnit(bytes / 1e6, "megabyte");
}

export function formatMs(ms: number): string {
  return inUnit(ms, "millisecond");
}

/** With its date unless that is today's. */
export function formatMoment(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return formats.date(intlLocaleOf(), new Date(at), {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}
