import type { BotLevel, GameId } from "@matchtable/rules";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { withCatalogues } from "../i18n/index.ts";
import type { GameUi } from "./game-ui.ts";

export interface NewTablePlan {
  readonly game: GameId;
  readonly options?: object;
  /** Seat this many bots and start at once, with no lobby. */
  readonly bots?: number;
  readonly level?: BotLevel;
  /** Open a party, whose organiser may choose another game there. */
  readonly party?: boolean;
}

export interface QuickStartProps {
  open(plan: NewTablePlan): void;
}

/** What the app shows of a game before its code has loaded. Home downloads it, so it imports no rules or cards. */
export interface GameListing<Id extends GameId = GameId> {
  readonly id: Id;
  title(): string;
  /** How many can play, in words. */
  players(): string;
  /** One sentence that says what the game is like. */
  pitch(): string;
  /** The pictures on the two cards of its emblem. */
  readonly emblem: readonly [string, string];
  /** How many opponents "Play against bots" seats, until the person chooses otherwise. */
  readonly bots: number;
  /** Its tile offers the packs that this browser has saved. */
  readonly usesPack?: boolean;
  /** Any best scores that the game keeps, so that they go along to another device. The higher one is kept. */
  readonly bests?: Signal<Readonly<Record<string, unknown>>>;
  /** More ways to start, shown on the game's tile at home. */
  QuickStart?(props: QuickStartProps): VNode;
  importUi(): Promise<{ readonly ui: GameUi }>;
}

export async function loadGameUi(listing: GameListing): Promise<GameUi> {
  return (await withCatalogues(listing.importUi(), "table", listing.id)).ui;
}
