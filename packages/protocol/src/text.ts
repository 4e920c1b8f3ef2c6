import * as z from "zod";

// Control characters, broken surrogates and the overrides that would reverse the text around a name.
const UNPRINTABLE = /[\p{Cc}\p{Surrogate}\u202a-\u202e\u2066-\u2069]/gu;
// The blank Braille pattern draws nothing, though Unicode counts it as a symbol.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text.replace(UNPRINTABLE, ""));
}

/** One line of a person's text, tidied. Its length limit is a setting of the server. */
export const lineSchema = z
  .string()
  .transform((text) => text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim().normalize())
  .refine((text) => !isBlank(text), "Cannot be blank");
