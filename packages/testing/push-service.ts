import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";

/** What a browser does with a message's body, by RFC 8291. It shares no code with the sender. */
export function decrypt(body: Buffer, browserKey: ECDH, auth: Buffer): string {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browserKey.getPublicKey(), senderKey]);
  const secret = hkdfSync("sha256", browserKey.computeSecret(senderKey), auth, info, 32);
  const derived = (name, length) =>
    Buffer.from(hkdfSync("sha256", Buffer.from(secret), salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derived("aes128gcm", 16), derived("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** The key and the claims of an RFC 8292 header. Undefined unless that key signed them. */
function vapidIn(authorization = "") {
  const [, header, claims, signature, publicKey] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (!publicKey) return undefined;
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.toString("base64url", 1, 33), point.toString("base64url", 33)];
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = verify(
    "sha256",
    Buffer.from(`${header}.${claims}`),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return signed ? { publicKey, ...JSON.parse(Buffer.from(claims, "base64url").toString()) } : undefined;
}

/** A push service on loopback, with the browsers that are subscribed to it. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    service.requests++;
    const browser = browsers.get(request.url);
    const body = await buffer(request);
    if (!browser) return void response.writeHead(404).end();
    const { headers } = request;
    const message = JSON.parse(decrypt(body, browser.key, browser.auth));
    browser.received.push({ message, headers, bytes: body.length, vapid: vapidIn(headers.authorization) });
    (browser.answers.shift() ?? (() => response.writeHead(201).end()))(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const service = {
    host,
    requests: 0,
    /** Its first messages get `answers`, and the rest are accepted. */
    newBrowser(...answers: ((response: ServerResponse) => unknown)[]) {
      const [key, auth, path] = [createECDH("prime256v1"), randomBytes(16), `/send/${browsers.size}`];
      const keys = { p256dh: key.generateKeys("base64url"), auth: auth.toString("base64url") };
      const subscription = { endpoint: `http://${host}${path}`, expirationTime: null, keys };
      const browser = { key, auth, answers, subscription, received: [] };
      browsers.set(path, browser);
      return browser;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return service;
}
