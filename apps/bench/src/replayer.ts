import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { DealtTable } from "./drivers/driver.ts";
import type { Recording } from "./recording.ts";

/** Plays one recording at one table, a move at a time. */
export class Replayer {
  readonly #table: DealtTable;
  readonly #recording: Recording;
  #index = -1;
  #awaited = 0;
  #move = Promise.withResolvers<void>();
  #failure: Error | undefined;

  constructor(table: DealtTable, recording: Recording) {
    this.#table = table;
    this.#recording = recording;
    this.#move.resolve();
    for (const socket of table.sockets) {
      socket.on("message", (data: Buffer) => this.#receive(data));
      socket.on("error", (error) => this.#fail(error));
      socket.on("close", () => this.#fail(new Error("The server closed a socket.")));
    }
  }

  get movesLeft(): number {
    return this.#recording.moves.length - this.#index - 1;
  }

  /** What each client has read from TCP so far, on average, frames included. */
  get bytesPerClient(): number {
    const { sockets } = this.#table;
    const read = (socket: WebSocket): number => (Reflect.get(socket, "_socket") as Socket).bytesRead;
    return sockets.reduce((total, socket) => total + read(socket), 0) / sockets.length;
  }

  /** Resolves when the last client at the table has the move. */
  move(): Promise<void> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { sockets } = this.#table;
    const { seat } = this.#recording.moves[++this.#index] as Recording["moves"][number];
    this.#awaited = sockets.length;
    this.#move = Promise.withResolvers();
    sockets[seat]?.send(this.#table.message(this.#index));
    return this.#move.promise;
  }

  close(): void {
    for (const socket of this.#table.sockets) socket.terminate();
  }

  #receive(data: Buffer): void {
    try {
      if (this.#table.delivers(data, this.#index) && --this.#awaited === 0) this.#move.resolve();
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.#move.reject(error);
  }
}
