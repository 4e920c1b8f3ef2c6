import type { MatchRecord } from "@matchtable/rules";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";

/** What a party's page adds to a table that it shows. The table's code loads none of the party's. */
export interface SurroundingParty {
  /** Stands in the header, in place of the table's code. */
  readonly caption: VNode;
  readonly notices: VNode;
  /** Stands under the result, in place of a rematch. */
  readonly nextSteps: VNode;
  /** Present while the organiser has paused every table: what this person can do about it. */
  readonly pause?: VNode;
  readonly privateLink: string;
  /** Absent for the organiser, who cannot leave. */
  leaveDialog?(onClose: () => void): VNode;
  /** Absent for a guest whose match is in play. */
  back?(): void;
  fetchRecord(replay: string): Promise<MatchRecord>;
}

export const PartyContext = createContext<SurroundingParty | undefined>(undefined);

export function useParty(): SurroundingParty | undefined {
  return useContext(PartyContext);
}
