/** What a key typed or, on a keyboard of another script, the Latin letter that is printed beside that on the key. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return letter && /[^\p{ASCII}\p{sc=Latin}]/u.test(key) ? letter.toLowerCase() : key;
}

/** A `keydown` listener for a field that takes only Latin letters. */
export function typeInLatin(event: KeyboardEvent): void {
  const letter = latinKey(event);
  if (letter === event.key || event.isComposing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const field = event.currentTarget as HTMLInputElement;
  field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input"));
}
