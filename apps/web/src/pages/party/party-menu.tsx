import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PrivateLinkDialog } from "../../features/invitation/private-link.tsx";
import { PreferencesForm } from "../../features/preferences/preferences-form.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import { go, links } from "../../session/route.ts";
import { forgetParty } from "../../session/saved-parties.ts";
import { publicLink } from "../../session/server.ts";
import type { PartySession, WithParty, WithPlace } from "./party-session.ts";

export function privateLinkOf({ client, token }: PartySession): string {
  return publicLink(links.seat(client.code, token));
}

export function PartyMenu({ party, place, onClose }: WithPlace & { onClose(): void }): VNode {
  const [step, setStep] = useState<"move" | "leave">();
  if (step === "leave") return <LeavePartyDialog party={party} onClose={onClose} />;
  if (step === "move")
    return (
      <PrivateLinkDialog link={privateLinkOf(party)} onClose={onClose}>
        {place.organiser
          ? t`Open this link in another browser, or scan it, to run the party from there too. Keep it off the projector: whoever has it is the organiser.`
          : t`Open this link in another browser, or scan it, to carry on there. Keep it to yourself: whoever has it can see and play your cards.`}
      </PrivateLinkDialog>
    );
  const ways = (
    <>
      <Button onClick={() => setStep("move")}>{t`Move to another device`}</Button>
      {!place.organiser && (
        <Button kind="danger" onClick={() => setStep("leave")}>{t`Leave the party`}</Button>
      )}
    </>
  );
  return (
    <Dialog key="menu" class="menu" title={t`Menu`} footer={ways} onClose={onClose}>
      <PreferencesForm />
    </Dialog>
  );
}

export function LeavePartyDialog({ party, onClose }: WithParty & { onClose(): void }): VNode {
  const playing = party.place.value?.table?.status === "playing";
  async function leave(): Promise<void> {
    const reply = await party.send({ type: "leave" });
    if (!reply.ok && !party.client.ending) return;
    forgetParty(party.token);
    go(links.home);
  }
  return (
    <Dialog title={t`Leave the party?`} onClose={onClose}>
      <div class="stack">
        <p>
          {playing && t`A bot takes your cards, and you get no points for this round.`}{" "}
          {t`You are not seated again, and you keep the points that you have. To come back, enter the code in this browser.`}
        </p>
        <Button kind="danger" disabled={party.link.value !== "open"} onClick={leave}>
          {t`Leave the party`}
        </Button>
      </div>
    </Dialog>
  );
}
