/** Bad input or a failed check: its message is printed as one plain line, and the exit status is 1. */
export class Failure extends Error {}
