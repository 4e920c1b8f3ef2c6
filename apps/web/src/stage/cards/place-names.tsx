import { t } from "@lingui/core/macro";
import { PLACES } from "@matchtable/rules/deck";
import type { VNode } from "preact";
import { language } from "../../i18n/index.ts";
import { PlacePicture } from "./place-picture.tsx";
import { placeName } from "./trait-names.ts";
import "./place-names.css";

/** For the rules in a translation: each place's picture, with the name that this reader sees and the English one. */
export function PlaceNames(): VNode | null {
  if (language.value === "en") return null;
  return (
    <>
      <h3>{t`Playing across languages`}</h3>
      <p>{t`Everyone sees the cards in their own language, with the same colour, symbol and picture. To name a place to someone, say what its picture shows, or use its English name.`}</p>
      <ul class="place-names">
        {PLACES.map((place) => (
          <li key={place}>
            <PlacePicture place={place} />
            <b>{placeName(place)}</b>
            <bdi class="hint" lang="en" translate={false}>
              {place}
            </bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
