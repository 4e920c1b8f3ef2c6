import { type Bot, show, strategyFor } from "@matchtable/bots";
import { type GameTypes, type Seat, type SeatView, seededRandom } from "@matchtable/rules";
import { newSeed } from "../../secrets.ts";
import type { Lobby } from "../log/entry.ts";
import type { Play } from "../log/play.ts";
import { isAutomatic, levelAt } from "./next-deadline.ts";
import type { Presence } from "./presence.ts";

export function viewFrom(seat: Seat, { board, secrets }: Play): SeatView<GameTypes> {
  return { board, seat, secret: secrets[seat] as object };
}

/** The bots of one match, stand-ins included. Each is shown what its seat sees, and nothing else. */
export class BotSeats {
  readonly #bots = new Map<Seat, Bot>();

  clear(): void {
    this.#bots.clear();
  }

  /** Call it after every step. It drops the stand-in of a person who has returned. */
  note(play: Play, lobby: Lobby, presence: Presence): void {
    for (let seat = 0; seat < lobby.seats.length; seat++) {
      if (isAutomatic(lobby.seats[seat], lobby, presence)) show(this.#at(seat, lobby), seat, play.match);
      else this.#bots.delete(seat);
    }
  }

  choose(seat: Seat, play: Play, lobby: Lobby): GameTypes["move"] {
    if (!this.#bots.has(seat)) show(this.#at(seat, lobby), seat, play.match);
    return play.match.game.move.parse(this.#at(seat, lobby).choose(viewFrom(seat, play)));
  }

  #at(seat: Seat, lobby: Lobby): Bot {
    const { game, pack } = lobby;
    let bot = this.#bots.get(seat);
    if (!bot) {
      bot = strategyFor(game).create({
        level: levelAt(seat, lobby),
        seat,
        random: seededRandom(newSeed()),
        pack,
      });
      this.#bots.set(seat, bot);
    }
    return bot;
  }
}
