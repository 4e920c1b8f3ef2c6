import { type Finding, findingsOf } from "./finding.ts";
import { isLoopback } from "./loopback.ts";
import { type Reached, reach } from "./probe.ts";

/** From the range that is set aside for examples. It is only ever written in a header. */
const MADE_UP = "192.0.2.1";

const { ok, note, problem } = findingsOf("TRUST_PROXY");

/** Each visitor must be known by their own address, and must not be able to claim another. */
export async function checkTrustProxy(
  url: string,
  { forwarded, trusted, signed, address }: Reached,
): Promise<Finding> {
  const claimed = await reach(url, { "x-forwarded-for": MADE_UP });
  const believed = typeof claimed !== "string" && claimed.address === MADE_UP;
  if (forwarded > trusted)
    return problem(
      `Every visitor is taken for a proxy, so they all share one address's limits. Set TRUST_PROXY=${forwarded}.`,
    );
  if (forwarded > 0)
    return believed
      ? problem(`A visitor can claim any address, and so pass the limits. Set TRUST_PROXY=${forwarded}.`)
      : ok(`It matches what arrives: this machine is seen as ${address}.`);
  if (signed)
    return problem(
      "The proxy sends no X-Forwarded-For, so visitors cannot be told apart. Make it send one, as deploy/nginx-location.conf does, and set TRUST_PROXY=1.",
    );
  if (!believed) return ok("No proxy is on this route, and none is trusted.");
  return isLoopback(url)
    ? note("It is set, but no proxy is on this route. Run this with the address that players open.")
    : problem(
        "It is set, but no proxy is on this route, so a visitor can claim any address. Unset it, or let only the proxy reach this port.",
      );
}
