import { t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Select } from "../../kit/index.ts";
import { go, links, type Viewpoint } from "../../session/route.ts";
import { likeliestSeat } from "./likeliest-seat.ts";
import { type LoadedReplay, seatsAt } from "./replay-timeline.ts";

interface PlayOnDialogProps {
  readonly replay: LoadedReplay;
  readonly id: string;
  readonly at: number;
  readonly viewpoint: Viewpoint;
  onClose(): void;
}

export function PlayOnDialog({ replay, id, at, viewpoint, onClose }: PlayOnDialogProps): VNode {
  const choices = seatsAt(replay, at).flatMap(({ name, resigned }, value) =>
    resigned ? [] : [{ value, label: name }],
  );
  const [seat, setSeat] = useState<Seat>(likeliestSeat(choices, viewpoint) ?? 0);
  const footer = (
    <Button kind="primary" autofocus onClick={() => go(links.playOn({ replay: id, at, seat }))}>
      {t`Start practising`}
    </Button>
  );
  return (
    <Dialog title={t`Play on from here`} footer={footer} onClose={onClose}>
      <div class="stack">
        <p>{t`You get a table of your own at this move, with the same cards and with bots in any other seats. It is practice, and ends with your result beside the real one.`}</p>
        {choices.length > 1 && (
          <Select label={t`Whose seat to take`} value={seat} choices={choices} onChange={setSeat} />
        )}
      </div>
    </Dialog>
  );
}
