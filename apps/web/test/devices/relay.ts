import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** A phone's network: it passes connections on to a server on loopback, until it is told to lose them. */
export async function startRelay(serverUrl: string) {
  const links = new Set<{ near: Socket; far: Socket; isSocket?: boolean }>();
  const relay = createServer((near) => {
    const link = { near, far: connect(Number(new URL(serverUrl).port), "127.0.0.1") };
    links.add(link);
    for (const end of [near, link.far]) end.on("error", () => {});
    near.on("data", (bytes) => (link.isSocket ||= /^upgrade: websocket/im.test(bytes.toString())));
    near.pipe(link.far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const { near, far } of links) for (const end of [near, far]) end.destroy();
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    /** Closes every connection, as a phone does when it sleeps. */
    cut,
    /** Each WebSocket goes dead with neither end told, as when a phone moves from Wi-Fi to mobile data. */
    silence() {
      for (const { near, far } of [...links].filter(({ isSocket }) => isSocket)) {
        near.unpipe(far);
        far.unpipe(near);
      }
    },
    close() {
      cut();
      relay.close();
    },
  };
}
