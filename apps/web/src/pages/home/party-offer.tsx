import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import popper from "~icons/lucide/party-popper";
import { Button, Icon } from "../../kit/index.ts";
import "./party-offer.css";

export function PartyOffer({ open }: { open(): void }): VNode {
  return (
    <section class="party-offer panel" aria-labelledby="party-offer">
      <Icon svg={popper} />
      <div>
        <h2 id="party-offer">{t`A game night or a class?`}</h2>
        <p>{t`One code for any crowd: many tables, a few rounds and one winner.`}</p>
      </div>
      <Button onClick={open}>{t`Host a party`}</Button>
    </section>
  );
}
