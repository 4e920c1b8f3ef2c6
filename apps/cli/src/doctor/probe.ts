import { type Arrival, arrivalSchema, SOCKET_CHECK_PATH } from "@matchtable/protocol/admin";

export const PATIENCE_MS = 5000;

export interface Reached extends Arrival {
  /** A proxy has put its name on the answer, which Matchtable never does. */
  readonly signed: boolean;
}

export function request(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS), ...init });
}

/** How a request to `url` arrives or, as a string that follows the address in a sentence, why it does not. */
export async function reach(url: string, headers?: Record<string, string>): Promise<Reached | string> {
  let response: Response;
  try {
    response = await request(`${url}api/connection`, { headers });
  } catch (error) {
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    return cause ? `cannot be reached (${cause.code ?? cause.message})` : "did not answer in time";
  }
  const arrival = arrivalSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (arrival) return { ...arrival, signed: response.headers.has("server") || response.headers.has("via") };
  const moved = response.headers.get("location")?.replace(/api\/connection$/, "");
  return moved
    ? `redirects to ${moved}`
    : `answers with status ${response.status}, and not as this release of Matchtable`;
}

/** The id of the process that takes a WebSocket at `url`, if any does. */
export function openSocket(url: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const socket = new WebSocket(url.replace(/^http/, "ws") + SOCKET_CHECK_PATH);
    const settle = (process?: string): void => {
      clearTimeout(timer);
      socket.onerror = null;
      resolve(process);
      socket.close();
    };
    const timer = setTimeout(settle, PATIENCE_MS);
    socket.onmessage = ({ data }) => settle(String(data));
    socket.onerror = () => settle();
  });
}
