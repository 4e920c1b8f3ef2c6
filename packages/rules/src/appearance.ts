const UNDRAWN =
  /(\P{Default_Ignorable_Code_Point}?)(\p{Default_Ignorable_Code_Point}+)(?=(\P{Default_Ignorable_Code_Point}?))/gu;
/** The scripts in which a joiner changes the shape of a letter: Arabic to Sinhala, Tibetan, Myanmar, Khmer and Mongolian. */
const SHAPED = /[\u0620-\u0dff\u0f00-\u109f\u1780-\u18af]/;
/** Arabic letters that never join the next one. */
const UNJOINED = /[آأؤإاةدذرزوژ]/;
const PICTURE = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;

/** Unicode's composed form. A run of marks that no language has would take quadratic time, and is left alone. */
export function composed(text: string): string {
  return /\p{M}{30}/u.test(text) ? text : text.normalize();
}

/** Equal for two texts that differ only in spacing or in characters that draw nothing. */
export function appearance(text: string): string {
  const drawn = text.replace(UNDRAWN, (_, before: string, run: string, after: string) =>
    [before, ...[...run].filter((mark, at, all) => mark !== all[at - 1] && draws(mark, before, after))].join(
      "",
    ),
  );
  return composed(drawn.replace(/\s+/g, " ").trim());
}

/** Whether a character with no shape of its own changes that of its neighbours. */
function draws(mark: string, before: string, after: string): boolean {
  switch (mark) {
    case "\u200d":
      return SHAPED.test(before + after) || (PICTURE.test(before) && PICTURE.test(after));
    case "\u200c":
      return SHAPED.test(before) && !UNJOINED.test(before) && (SHAPED.test(after) || /\p{M}/u.test(before));
    case "\ufe0e":
      return /\p{Emoji_Presentation}/u.test(before);
    case "\ufe0f":
      return PICTURE.test(before) && !/\p{Emoji_Presentation}/u.test(before);
    default:
      // The tags after a black flag say whose flag it is.
      if (before === "🏴") return mark >= "\u{e0020}" && mark <= "\u{e007f}";
      return /\p{Variation_Selector}/u.test(mark) && /[\p{sc=Han}\p{sc=Mongolian}]/u.test(before);
  }
}
