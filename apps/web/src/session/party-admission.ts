import { ApiError } from "@matchtable/client/api";
import type { CreatePartyBody, Credentials } from "@matchtable/protocol/party";
import { device, keepKey } from "./keys.ts";
import { saveParty } from "./saved-parties.ts";
import { api } from "./server.ts";

/** A table's route was given a party's code. */
export function isPartyCode(error: unknown): boolean {
  return error instanceof ApiError && error.code === "no-such-table" && error.params?.reason === "party";
}

export async function createParty(body: CreatePartyBody): Promise<Credentials> {
  const made = await api.createParty(body);
  saveParty({ ...made, organiser: true });
  return made;
}

/** The key is kept, so that someone who leaves and comes back is the same person, with their points. */
export async function joinParty(code: string, name: string): Promise<Credentials> {
  const { token } = await api.joinParty(code, { name, key: keepKey(`party ${code}`), device: device() });
  saveParty({ code, token, organiser: false });
  return { code, token };
}
