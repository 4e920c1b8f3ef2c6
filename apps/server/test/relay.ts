import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback TCP relay in front of a test server, standing for a phone's network. */
export async function relayTo(serverUrl: string) {
  const links: { near: Socket; far: Socket }[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
    links.push({ near, far });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    /** Open connections go on delivering to the server, but nothing comes back and nobody is told. */
    loseReplies() {
      for (const { near, far } of links) far.unpipe(near).resume();
    },
    /** Open connections go dead both ways, and nobody is told. */
    goSilent() {
      for (const { near, far } of links) {
        far.unpipe(near).resume();
        near.unpipe(far).resume();
      }
    },
  };
}
