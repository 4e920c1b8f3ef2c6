import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReplayRoute } from "../../session/route.ts";
import { useReconnectOnWake } from "../../session/use-reconnect-on-wake.ts";
import { Hall } from "./hall.tsx";
import { PartyReplay, useReplayLinks } from "./party-replay.tsx";
import type { WithPlace } from "./party-session.ts";
import { PartyTable, WatchedTable } from "./party-table.tsx";
import { useOwnTable } from "./use-own-table.ts";
import { usePartyNews } from "./use-party-news.ts";

type Screen =
  | { readonly is: "hall" }
  /** With `stay`, the person asked for a match that was already over. */
  | { readonly is: "own"; readonly stay?: boolean }
  | { readonly is: "watching"; readonly code: string; readonly number: number }
  | { readonly is: "replay"; readonly route: ReplayRoute };

/** Takes a person to each of their tables, whatever they were looking at, and back to the hall. */
export function LiveParty({ party, place }: WithPlace): VNode {
  const { table } = place;
  const inPlay = table?.status === "playing";
  const [screen, show] = useState<Screen>({ is: inPlay ? "own" : "hall" });
  const own = useOwnTable(party, table);
  const toHall = (): void => show({ is: "hall" });

  useLayoutEffect(() => {
    if (inPlay) show({ is: "own" });
  }, [table?.code]);
  useReplayLinks((route) => show({ is: "replay", route }));
  useReconnectOnWake(party.client);
  usePartyNews(party);

  const around = { party, place, toHall };
  if (screen.is === "replay") return <PartyReplay party={party} route={screen.route} toHall={toHall} />;
  if (screen.is === "watching") return <WatchedTable {...around} {...screen} />;
  if (screen.is === "own" && table && !own.lost)
    return (
      <PartyTable
        key={table.code}
        {...around}
        session={own.session}
        number={table.number}
        stay={screen.stay}
      />
    );
  return (
    <Hall
      party={party}
      place={place}
      own={own.session}
      toOwnTable={() => show({ is: "own", stay: !inPlay })}
      watch={({ code, number }) =>
        show(code === table?.code ? { is: "own" } : { is: "watching", code, number })
      }
    />
  );
}
