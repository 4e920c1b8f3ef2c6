import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback relay to Redis or PostgreSQL that can hang: nothing passes, nobody is told, and all of it arrives late. */
export async function proxyTo(serverUrl: string) {
  const url = new URL(serverUrl);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;
  const pass = (step: () => void) => (held ? held.push(step) : step());
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("error", () => {});
      from.on("data", (bytes) => pass(() => to.write(bytes)));
      from.on("close", () => {
        sockets.delete(from);
        pass(() => to.end());
      });
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  url.port = `${(relay.address() as AddressInfo).port}`;
  return {
    url: url.href,
    cut,
    hang() {
      held = [];
    },
    /** New connections work again, and the old ones stay silent for ever. */
    replace() {
      held = undefined;
      for (const socket of sockets) socket.removeAllListeners("data");
    },
    mend() {
      const late = held ?? [];
      held = undefined;
      for (const step of late) step();
    },
  };
}
