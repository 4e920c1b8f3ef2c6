import { t } from "@lingui/core/macro";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { lastPack, loadPack, savedPacks } from "../../features/packs/saved-packs.ts";
import { Select, useLoaded } from "../../kit/index.ts";

/** Which cards a new table starts with. It shows only in a browser that has saved a pack. */
export function OwnCards(): VNode | null {
  const saved = useLoaded(savedPacks).value;
  if (!saved?.length) return null;
  return (
    <Select
      label={t`Cards to play with`}
      value={saved.some(({ id }) => id === lastPack.value) ? lastPack.value : ""}
      choices={[
        { value: "", label: t`Built-in cards` },
        ...saved.map(({ id, title }) => ({ value: id, label: title })),
      ]}
      onChange={(id) => {
        lastPack.value = id;
      }}
    />
  );
}

/** What `OwnCards` shows as chosen. Undefined for the built-in cards, which is all that blocked storage offers. */
export async function chosenPack(): Promise<Pack | undefined> {
  const saved = lastPack.value ? await savedPacks().catch(() => []) : [];
  const label = saved.find(({ id }) => id === lastPack.value);
  return label && loadPack(label);
}
