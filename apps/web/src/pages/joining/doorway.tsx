import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { noteSeatAskedFor, seatAskedFor } from "../../session/admission.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { revisit } from "../../session/route.ts";
import { JoinForm } from "./join-form.tsx";
import { LostSeat } from "./lost-seat.tsx";
import { mayWatch } from "./obstacles.ts";
import { SeatRequest } from "./seat-request.tsx";
import { useDoor } from "./use-door.ts";
import "./joining.css";

interface DoorwayProps {
  readonly table: TableSummary;
  /** The person came by the watch link. */
  readonly toWatch: boolean;
  onJoined(joined: JoinedTable): void;
}

/** For someone with no place at a table: joining it, or getting back a seat whose browser they have lost. */
export function Doorway({ table, toWatch, onJoined }: DoorwayProps): VNode {
  const door = useDoor(table, onJoined);
  const [lost, setLost] = useState(false);
  const [asked, setAsked] = useState(() => (toWatch ? undefined : seatAskedFor(table.code)));
  const watchNow = toWatch && !lost && mayWatch(door.table);
  useEffect(() => {
    if (watchNow) revisit();
  }, [watchNow]);

  function ask(name: string | undefined): void {
    noteSeatAskedFor(table.code, name);
    setAsked(name);
  }

  if (asked !== undefined)
    return <SeatRequest code={table.code} name={asked} onJoined={onJoined} onBack={() => ask(undefined)} />;
  if (lost) return <LostSeat door={door} ask={ask} onBack={() => setLost(false)} />;
  return <JoinForm door={door} toWatch={toWatch} onLostSeat={() => setLost(true)} />;
}
