import * as z from "zod";

// Control characters, broken surrogates and the overrides that would reverse the text around a name.
const UNPRINTABLE = /[\p{Cc}\p{Surrogate}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** One line of a person's text, tidied. Its length limit is a setting of the server. */
export const lineSchema = z
  .string()
  .transform((text) => text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim().normalize())
  .refine((text) => VISIBLE.test(text), "Cannot be blank");
