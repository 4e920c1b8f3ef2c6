/** Why something was not done. `code` is stable and kebab-case; `message` is a sentence for a person. */
export interface Refusal {
  readonly error: { readonly code: string; readonly message: string };
}

export function refuse(code: string, message: string): Refusal {
  return { error: { code, message } };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "error" in value;
}
