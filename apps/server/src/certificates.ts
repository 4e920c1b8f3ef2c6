/** Whether an error is Node's refusal of a TLS certificate. */
export function isUntrusted(error: unknown): boolean {
  return /CERT|UNABLE_TO_VERIFY/.test((error as NodeJS.ErrnoException).code ?? "");
}
