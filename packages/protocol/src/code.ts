/** Consonants only, without L or Y: a code spells no word, needs one phone keyboard, and has no O, I, 0 or 1 to confuse. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a code as people type it: in any case or width, with spaces or dashes. */
export function parseCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}
