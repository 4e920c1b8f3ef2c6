import { t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { VNode } from "preact";
import arrow from "~icons/lucide/arrow-left";
import book from "~icons/lucide/book-open";
import scroll from "~icons/lucide/scroll-text";
import share from "~icons/lucide/share-2";
import trophy from "~icons/lucide/trophy";
import { HomeLink } from "../../features/frame/home-link.tsx";
import { wide } from "../../features/frame/wide-screen.ts";
import type { Choice } from "../../kit/index.ts";
import { IconButton, Select } from "../../kit/index.ts";
import { type Viewpoint, visit } from "../../session/route.ts";

export type ViewerPanel = "outcome" | "rules" | "history" | "share" | "play-on";

export interface WayBack {
  readonly label: string;
  go(): void;
}

interface ViewerHeaderProps {
  readonly back?: WayBack;
  readonly title: string;
  /** The name of the dialog that has the result. */
  readonly outcome: string;
  readonly seats: readonly SeatInfo[];
  readonly viewpoint: Viewpoint;
  setViewpoint(viewpoint: Viewpoint): void;
  openPanel(panel: ViewerPanel): void;
}

export function ViewerHeader(props: ViewerHeaderProps): VNode {
  const { title, outcome, seats, viewpoint, setViewpoint, openPanel } = props;
  const toTable = visit.value.from === "table" && { label: t`Back to the table`, go: () => history.back() };
  const back = props.back ?? toTable;
  const choices: readonly Choice<Viewpoint>[] = [
    { value: "open", label: t`All cards open` },
    ...seats.map(({ name }, value) => ({ value, label: t`As ${name} saw it` })),
    { value: "spectator", label: t`As a spectator` },
  ];
  return (
    <header class="header on-felt">
      {back ? <IconButton icon={arrow} label={back.label} onClick={back.go} /> : <HomeLink />}
      <h1 class="viewer-title">{title}</h1>
      <Select
        hideLabel
        class="felt-select viewer-viewpoint"
        label={t`Seen as`}
        value={viewpoint}
        choices={choices}
        onChange={setViewpoint}
      />
      <IconButton icon={trophy} label={outcome} onClick={() => openPanel("outcome")} />
      <IconButton icon={book} label={t`Rules`} onClick={() => openPanel("rules")} />
      {!wide.value && (
        <>
          <IconButton icon={scroll} label={t`History`} onClick={() => openPanel("history")} />
          <IconButton icon={share} label={t`Share or save`} onClick={() => openPanel("share")} />
        </>
      )}
    </header>
  );
}
