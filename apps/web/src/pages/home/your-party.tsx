import { msg, plural, t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { PartySummary } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import { GAMES } from "../../games/registry.ts";
import { forgetParty, type SavedParty, updateParty } from "../../session/saved-parties.ts";
import { api } from "../../session/server.ts";
import { usePolled } from "../../session/use-polled.ts";
import { ReturnRow } from "./return-row.tsx";

const STATUSES = {
  gathering: msg`Gathering`,
  playing: msg`In play`,
  between: msg`Between rounds`,
  finished: msg`Finished`,
};

const LOOK_AGAIN_MS = 30_000;

async function lookUp({ code, token, organiser }: SavedParty): Promise<PartySummary> {
  try {
    const party = await api.party(code);
    if (party.status === "finished" && !organiser) updateParty(token, { hidden: true });
    return party;
  } catch (error) {
    if (error instanceof ApiError && error.code === "no-such-party") forgetParty(token);
    throw error;
  }
}

/** An organiser's party stays listed once it has finished, since that is the way back to its results. */
export function YourParty({ saved }: { readonly saved: SavedParty }): VNode | null {
  const { value: party, error } = usePolled(
    () => lookUp(saved),
    ({ value }) => (value?.status === "finished" ? undefined : LOOK_AGAIN_MS),
  );
  if (party ? party.status === "finished" && !saved.organiser : !error) return null;
  const listing = party && GAMES[party.game];
  return (
    <ReturnRow
      saved={saved}
      listing={listing}
      title={listing ? t`${{ game: listing.title() }} party` : t`Your party`}
      hideLabel={t`Hide this party`}
      hiddenText={t`Hidden. You keep your place, and the code still leads to it.`}
      onToggle={() => updateParty(saved.token, { hidden: !saved.hidden })}
    >
      {party && !error && (
        <>
          {t(STATUSES[party.status])} ·{" "}
          {plural({ people: party.counts.people }, { one: "# person", other: "# people" })}
        </>
      )}
    </ReturnRow>
  );
}
