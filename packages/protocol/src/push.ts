import { GAME_IDS } from "@matchtable/rules";
import * as z from "zod";

export const ENDPOINT_LENGTH = 2048;
/** A seat's oldest subscription makes way for one more. */
export const SUBSCRIPTIONS_PER_SEAT = 5;

const endpoint = z.string().max(ENDPOINT_LENGTH);

/** The reply to `GET /api/push`. */
export const pushKeySchema = z.object({
  publicKey: z.string().describe("The `applicationServerKey` to subscribe with, in base64url"),
});

/** The body of `PUT /api/tables/:code/push`: a browser's `PushSubscription`, as JSON. */
export const subscriptionSchema = z.object({
  endpoint,
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, "Expected 65 bytes in base64url"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "Expected 16 bytes in base64url"),
  }),
});

/** The body of `DELETE /api/tables/:code/push`. Without one, all the seat's subscriptions end. */
export const unsubscribeBodySchema = z.object({ endpoint: endpoint.optional() });

/** The body of `POST /api/tables/:code/push/seen`. */
export const seenBodySchema = z.object({ seq: z.int32().min(0).describe("Of the state that is on screen") });

/** The reply to those three. */
export const pushReplySchema = z.object({ ok: z.literal(true) });

/** All that a notification holds. The page supplies the words. */
export const pushMessageSchema = z.object({
  type: z.enum(["turn", "finished"]),
  code: z.string(),
  game: z.enum(GAME_IDS),
});

export type PushKey = z.infer<typeof pushKeySchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;
export type PushReply = z.infer<typeof pushReplySchema>;
export type PushMessage = z.infer<typeof pushMessageSchema>;
