import { formats } from "@lingui/core";
import { intlLocaleOf } from "./language.ts";

function format(value: number, options: Intl.NumberFormatOptions = {}): string {
  // Intl would write a negative zero with its sign.
  return formats.number(intlLocaleOf(), value || 0, { useGrouping: false, ...options });
}

/** 1200 */
export function formatNumber(value: number): string {
  return format(value);
}

/** 1,200 */
export function formatGrouped(value: number): string {
  return format(value, { useGrouping: true });
}

/** −5, with a true minus sign. */
export function formatPoints(points: number, options?: Intl.NumberFormatOptions): string {
  return format(points, options).replace("-", "−");
}

/** +5, 0 or −5 */
export function formatGain(points: number): string {
  return formatPoints(points, { signDisplay: "exceptZero" });
}

export function formatPercent(percent: number): string {
  return format(percent / 100, { style: "percent" });
}

/** 1:05 */
export function formatClock(seconds: number): string {
  return `${format(Math.floor(seconds / 60))}:${format(seconds % 60, { minimumIntegerDigits: 2 })}`;
}
