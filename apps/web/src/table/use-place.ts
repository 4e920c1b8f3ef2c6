import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Arrival } from "../door/arrival.ts";
import { forgetPlace, keepPlace } from "../shell/places.ts";
import { codeHidden } from "../shell/preferences.ts";
import { links, showAddress } from "../shell/route.ts";
import type { Session } from "./session.ts";

/** Keeps the token out of the address bar, and the code too when it is hidden. */
export function useAddress({ admission: { code, token }, watching }: Arrival): void {
  const hidden = codeHidden.value;
  useLayoutEffect(() => {
    const link = watching ? links.watch(code) : links.table(code);
    showAddress(hidden ? links.hidden : link, { code, token });
  }, [hidden, code, token, watching]);
}

/** Keeps home's list of tables true. */
export function usePlace(session: Session, cameToWatch: boolean): void {
  const { code, token } = session.client;
  const { state, seat, isHost } = session.scene.value;
  const finished = state.status === "finished";
  const watched = useRef(cameToWatch);
  watched.current &&= seat === undefined && !isHost;
  const watching = watched.current;
  useEffect(() => keepPlace({ code, token, watching, finished }), [code, token, watching, finished]);
  useEffect(
    () => () => {
      if (session.client.ending?.code === "removed") forgetPlace(token);
    },
    [session, token],
  );
}
