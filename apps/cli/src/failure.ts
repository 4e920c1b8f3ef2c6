/** Bad input or a failed check: its message is printed as one plain line, and the exit status is 1. */
export class Failure extends Error {}

export function writeOrFail(file: string, write: (file: string) => void): void {
  try {
    write(file);
  } catch (error) {
    throw new Failure(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
