import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import cross from "~icons/lucide/x";
import { IconButton } from "../kit/index.ts";
import { games } from "../messages/games.ts";
import { home } from "../messages/home.ts";
import { shell } from "../messages/shell.ts";
import { Emblem } from "../shell/emblem.tsx";
import { forgetPlace, keepPlace, type Place, places } from "../shell/places.ts";
import { codeHidden } from "../shell/preferences.ts";
import { links } from "../shell/route.ts";
import { api } from "../shell/server.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import "./unfinished.css";

const LISTED = 6;

interface Entry {
  readonly place: Place;
  readonly table: TableSummary;
}

async function lookUp(place: Place): Promise<readonly Entry[]> {
  try {
    const table = await api.table(place.code);
    if (table.status !== "finished") return [{ place, table }];
    keepPlace({ ...place, finished: true });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404 && !error.passing) forgetPlace(place.token);
  }
  return [];
}

export function Unfinished(): VNode | null {
  const open = places.value.filter((place) => !place.finished && !place.watching);
  const { value } = useLoaded(() => Promise.all(open.slice(0, LISTED).map(lookUp)));
  const entries = value?.flat().filter(({ place }) => open.some(({ token }) => token === place.token));
  if (!entries?.length) return null;

  return (
    <section class="unfinished stack" aria-labelledby="unfinished">
      <h2 id="unfinished">{home.unfinished}</h2>
      <ul class="unfinished-list">
        {entries.map(({ place, table }) => (
          <li key={place.token}>
            <a href={links.table(place.code)}>
              <Emblem game={table.game} />
              <strong>
                {games[table.game].title} {!codeHidden.value && <small>{place.code}</small>}
              </strong>
              <span class="hint">
                {home.statuses[table.status]} · <bdi>{shell.names(table.seats.map(({ name }) => name))}</bdi>
              </span>
            </a>
            <IconButton
              icon={cross}
              label={home.forget(games[table.game].title)}
              onClick={() => forgetPlace(place.token)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
