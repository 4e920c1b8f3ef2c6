import { plural, t } from "@lingui/core/macro";
import { type CardId, parseCard } from "@matchtable/rules/deck";
import { availableLays, check, POINTS, type WonderMove } from "@matchtable/rules/match-collect";
import type { ComponentChildren, VNode } from "preact";
import alert from "~icons/lucide/triangle-alert";
import { refusalText } from "../../../i18n/index.ts";
import { Button, Dialog, Icon } from "../../../kit/index.ts";
import { CardFace, wonderName } from "../../../stage/cards/index.ts";
import { layPhrase } from "../phrases.ts";
import type { Turn } from "../turn/turn.ts";
import { askWarning } from "./ask.tsx";

export interface WonderProps {
  readonly turn: Turn;
  readonly card: CardId;
}

interface WonderDialogProps extends WonderProps {
  readonly about: string;
  /** The label of the button that plays it. */
  readonly go: string;
  /** Absent until the choices are made. */
  readonly move?: WonderMove;
  /** What the button does instead, while a further choice is still to be made. */
  readonly onNext?: () => void;
  /** A choice between its uses. */
  readonly uses?: ComponentChildren;
  /** A move that is legal but seldom meant, and so is never on the main button. */
  readonly aside?: { readonly label: string; readonly move: WonderMove };
  readonly children?: ComponentChildren;
}

/** The frame of every Wonder's dialog. It opens with what playing the Wonder now would cost. */
export function WonderDialog(props: WonderDialogProps): VNode {
  const { turn, card, about, go, move, onNext, uses, aside, children } = props;
  const { view } = turn;
  const { wonder = "gate" } = parseCard(card);
  const [lay] = availableLays(view);
  const ask = askWarning(view, move ?? { type: "discard", card });
  const refusal = move && check(view, move);
  const footer = (
    <>
      {refusal && (
        <p class="mc-refusal" role="status">
          {refusalText(refusal.error)}
        </p>
      )}
      <Button onClick={() => turn.open()}>{t`Cancel`}</Button>
      {aside && <Button onClick={() => turn.send(aside.move)}>{aside.label}</Button>}
      <Button
        kind="primary"
        disabled={!onNext && (!move || refusal !== undefined)}
        onClick={() => (move ? turn.send(move) : onNext?.())}
      >
        {go}
      </Button>
    </>
  );
  return (
    <Dialog
      title={wonderName(wonder)}
      class="mc-dialog"
      wide={children !== undefined}
      onClose={() => turn.open()}
      footer={footer}
    >
      <div class="mc-panes">
        <div class="stack">
          {ask && <Warning words={ask} remedy={t`Ask first`} onRemedy={() => turn.open({ kind: "ask" })} />}
          {lay && (
            <Warning
              words={
                wonder === "gate"
                  ? t`You still hold a meld (${{ meld: layPhrase(lay) }}). It must wait until you draw again.`
                  : t`You still hold a meld (${{ meld: layPhrase(lay) }}). You cannot meld after a Wonder.`
              }
              remedy={t`Meld first`}
              onRemedy={() => {
                turn.select(lay.cards);
                turn.open();
              }}
            />
          )}
          <div class="mc-about">
            <CardFace id={card} decorative />
            <p>
              {about}{" "}
              <span class="hint">
                {plural({ points: POINTS.playedWonder }, { other: "Once played, it is worth # points." })}
              </span>
            </p>
          </div>
          {uses}
        </div>
        {children && <div class="stack">{children}</div>}
      </div>
    </Dialog>
  );
}

interface WarningProps {
  readonly words: string;
  readonly remedy: string;
  onRemedy(): void;
}

function Warning({ words, remedy, onRemedy }: WarningProps): VNode {
  return (
    <div class="mc-warning" role="alert">
      <Icon svg={alert} />
      <p>{words}</p>
      <Button onClick={onRemedy}>{remedy}</Button>
    </div>
  );
}
