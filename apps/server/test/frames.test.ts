import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { Receiver } from "ws";
import { framed } from "../src/colyseus/frames.ts";

test("a WebSocket reads back messages on both sides of each change in the length's form", () => {
  const sent = [1, 125, 126, 65_535, 65_536, 2].map((length) => randomBytes(length));
  const read: string[] = [];
  const receiver = new Receiver({ allowSynchronousEvents: true });
  receiver.on("message", (message: Buffer, binary: boolean) => binary && read.push(message.toString("hex")));
  receiver.write(framed(sent));
  expect(read).toEqual(sent.map((message) => message.toString("hex")));
});
