/**
 * An on-screen keyboard scrolls only the field into view, and leaves the form's button under the keys. This brings
 * the button into view too, where there is room for both.
 */
export function keepFormsAboveKeyboard(): void {
  // The page is laid out for the new size, and the browser has done its own scrolling, by the next frame.
  visualViewport?.addEventListener("resize", () => requestAnimationFrame(reveal));
}

function reveal(): void {
  const field = document.activeElement;
  // Pinching to zoom resizes the viewport too.
  if (!(field instanceof HTMLInputElement) || (visualViewport?.scale ?? 1) > 1) return;
  field.form?.querySelector("[type=submit]")?.scrollIntoView({ block: "nearest" });
  field.scrollIntoView({ block: "nearest" });
}
