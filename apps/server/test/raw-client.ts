import { Client } from "@colyseus/sdk";
import type { Admission, Reply, TableSnapshot } from "@matchtable/protocol";
import { vi } from "vitest";

export type Tap = Awaited<ReturnType<typeof tap>>;

/** A client made of the plain SDK, as another person's bot would be, that keeps every byte it receives. */
export async function tap(url: string, admission: Admission) {
  const frames: Buffer[] = [];
  const events: { type: string }[] = [];
  const joining = new Client(url).consumeSeatReservation(admission.reservation);
  const room = await joining;
  room.reconnection.enabled = false;
  // The state is sent only after the SDK acknowledges the join, so nothing but the schema's description is missed.
  const socket = (room.connection.transport as unknown as { ws: WebSocket }).ws;
  socket.addEventListener("message", ({ data }) => frames.push(Buffer.from(new Uint8Array(data))));
  const closed = new Promise<number>((resolve) => room.onLeave(resolve));
  room.onMessage("chat", () => {});
  room.onMessage("events", (heard) => events.push(...heard));
  const welcome = await new Promise<{ member: string; now: number; history: { type: string }[] }>((resolve) =>
    room.onMessage("welcome", resolve),
  );
  let count = 0;
  const state = () => room.state.toJSON() as TableSnapshot;
  return {
    ...admission,
    room,
    socket,
    welcome,
    events,
    frames,
    closed,
    state,
    /** Everything received since the last call, as text. */
    drain: () => Buffer.concat(frames.splice(0)).toString(),
    send: (intent: object): Promise<Reply> =>
      room.request("intent", { id: `${room.sessionId}${count++}`, ...intent }),
    reach: (seq: number) =>
      vi.waitUntil(() => (room.state as { seq: number }).seq >= seq, { interval: 1, timeout: 30_000 }),
    close: () => socket.close(),
  };
}
