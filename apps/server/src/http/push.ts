import {
  type PushKey,
  type PushReply,
  seenBodySchema,
  subscriptionSchema,
  unsubscribeBodySchema,
} from "@matchtable/protocol";
import express, { type Request, Router } from "express";
import type { RoomCache } from "../placement/room-cache.ts";
import { allowedEndpoint, pushIsOff } from "../push/endpoint.ts";
import { isOnCurve, serverKeys } from "../push/keys.ts";
import { subscriptionId } from "../push/notifier.ts";
import type { Services } from "../services.ts";
import type { Subscriber } from "../store/subscriptions.ts";
import type { AddressLimits } from "./address-limits.ts";
import { bearerHash, codeOf, tableAsker } from "./ask-by-code.ts";
import { orThrow, parsed } from "./errors.ts";

const OK: PushReply = { ok: true };

const bodySchema = subscriptionSchema.refine(({ keys }) => isOnCurve(keys.p256dh), {
  path: ["keys", "p256dh"],
  error: "Expected a point on the curve P-256",
});

/** The routes by which a seat asks for notifications. */
export function pushRoutes({ settings, store }: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const json = express.json({ limit: settings.MAX_BODY_BYTES });
  const ask = tableAsker(rooms, limits);

  async function subscriberOf(request: Request): Promise<Subscriber> {
    const { tokenHash } = await ask(request, "identify", bearerHash(request), true);
    return { code: codeOf(request), tokenHash };
  }

  return Router()
    .get("/push", async (_request, response) => {
      orThrow(pushIsOff(settings));
      response.json({ publicKey: (await serverKeys(store)).publicKey } satisfies PushKey);
    })
    .put("/tables/:code/push", json, async (request, response) => {
      const { tokenHash } = await subscriberOf(request);
      orThrow(
        allowedEndpoint(parsed(subscriptionSchema.pick({ endpoint: true }), request.body).endpoint, settings),
      );
      const subscription = parsed(bodySchema, request.body);
      await ask(request, "subscribe", { tokenHash, subscription }, true);
      response.json(OK);
    })
    .delete("/tables/:code/push", json, async (request, response) => {
      const subscriber = await subscriberOf(request);
      const { endpoint } = parsed(unsubscribeBodySchema, request.body ?? {});
      await store.subscriptions.remove(
        subscriber,
        endpoint && subscriptionId(subscriber.tokenHash, endpoint),
      );
      response.json(OK);
    })
    .post("/tables/:code/push/seen", json, async (request, response) => {
      const subscriber = await subscriberOf(request);
      await store.subscriptions.cancel(subscriber, parsed(seenBodySchema, request.body).seq);
      response.json(OK);
    });
}
