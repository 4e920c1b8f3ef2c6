import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** `socket` counts the WebSockets from 1, and is 0 for HTTP. */
type Tamper = (bytes: Buffer, ends: { near: Socket; far: Socket; socket: number }) => Buffer;

/** A loopback relay that passes all that the server sends through `tamper`. */
export async function relayTo(
  serverUrl: string,
  tamper: Tamper = (bytes) => bytes,
  finished = onTestFinished,
) {
  const ends = new Set<Socket>();
  let webSockets = 0;
  let frozen = false;
  const server = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    let socket = 0;
    ends.add(near);
    if (frozen) near.cork();
    for (const end of [near, far]) {
      end.setNoDelay().on("error", () => {});
      end.on("close", () => (end === near ? far : near).destroy());
    }
    near.on("data", (bytes) => {
      if (bytes.includes("?sessionId=")) socket = ++webSockets;
      far.write(bytes);
    });
    far.on("data", (bytes: Buffer) => near.write(tamper(bytes, { near, far, socket })));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    freeze() {
      frozen = true;
      for (const end of ends) end.cork();
    },
    thaw() {
      frozen = false;
      for (const end of ends) end.uncork();
    },
    die() {
      server.close();
      for (const end of ends) end.destroy();
    },
  };
  finished(relay.die);
  return relay;
}

/** Tampers with the `nth` WebSocket alone. */
export async function tamperingRelay(serverUrl: string, nth: number, tamper: Tamper) {
  return (await relayTo(serverUrl, (bytes, ends) => (ends.socket === nth ? tamper(bytes, ends) : bytes))).url;
}

export const replaced = (bytes: Buffer, from: string, to: string) =>
  Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
