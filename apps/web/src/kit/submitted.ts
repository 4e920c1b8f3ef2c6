/** Stops the form's own submission, and gives what was typed into one of its fields. */
export function submitted(event: SubmitEvent, field: string): string {
  event.preventDefault();
  return String(new FormData(event.target as HTMLFormElement).get(field) ?? "");
}
