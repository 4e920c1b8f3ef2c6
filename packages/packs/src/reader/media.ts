import type { RowStatus } from "./parsed-pack.ts";

/** What stands for a picture in a cell. It is Unicode's own mark, which pasted text has too. */
export const PICTURE = "\ufffc";
export const SOUND = "\ufffb";

export function isPictureTag(cell: string): boolean {
  return /^\s*<img\s[^<>]*>\s*$/i.test(cell);
}

export function withoutMedia(cell: string): string {
  return cell.replaceAll(PICTURE, " ").replaceAll(SOUND, "");
}

/** What a pair loses by being shown without pictures and sounds. */
export function mediaRemark(sides: readonly string[]): Omit<RowStatus, "row"> {
  const wordless = sides.filter((side) => withoutMedia(side).trim() === "").join("");
  if (wordless.includes(PICTURE)) return { omission: "picture" };
  if (wordless.includes(SOUND)) return { omission: "sound" };
  return sides.some((side) => side.includes(PICTURE)) ? { doubt: "picture" } : {};
}
