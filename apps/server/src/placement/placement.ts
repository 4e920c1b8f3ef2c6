import type { Refusal } from "@matchtable/rules";
import type { Backend } from "../colyseus/matchmaker.ts";

/** A request for whatever a code names. Plain JSON, whose form other processes of an older release also read. */
export interface RoomRequest {
  readonly code: string;
  readonly name: string;
  readonly details: object;
}

/** The rooms of this process, as a placement sees them. */
export interface LocalRooms {
  readonly codes: string[];
  /** Whether the code's room is here, if only opening or closing. */
  has(code: string): boolean;
  /** `codes`, once the rooms that are now opening have opened or failed. */
  opened(): Promise<string[]>;
  /** Opens the room here if need be, and refuses as `table-moved` if another process has it. Never rejects. */
  answer(request: RoomRequest): Promise<object>;
  /** Closes a room that belongs on another process, so that its people rejoin there. */
  evict(code: string): Promise<void>;
  /** Evicts those that the store says another process has taken over. */
  evictTakenOver(codes: readonly string[]): Promise<void>;
}

export type AnswerOthers = (name: string, details: object) => Promise<object>;

/** Decides which process has the room for a code. It does not know what a code names. */
export interface Placement {
  readonly backend?: Backend;
  /** Why this process cannot place a room just now, if it cannot. */
  readonly trouble?: Refusal;
  /** Starts taking rooms, so the matchmaker must be up and the port open. Throws `StartError`. */
  start(rooms: LocalRooms): Promise<void>;
  /** Takes a request to the process that has its room, or that should. */
  route(request: RoomRequest, rooms: LocalRooms): Promise<object>;
  /** Asks each other process itself, and not a room. One that cannot be reached gives a refusal. */
  askOthers(name: string, details: object): Promise<object[]>;
  /** Says how this process answers them. `answer` must not reject. */
  answerOthers(answer: AnswerOthers): void;
  /** Whether another process has fewer than `limit` rooms. */
  hasRoomElsewhere(limit: number): boolean;
  /** Undefined if this process may open the room. */
  claim(code: string): Promise<Refusal | undefined>;
  release(code: string): void;
  /** Has the other processes stop sending new rooms here. */
  drain(): void;
  close(): Promise<void>;
}

/** For a lone process, which has every room. */
export const localPlacement: Placement = {
  start: async () => {},
  route: (request, rooms) => rooms.answer(request),
  askOthers: async () => [],
  answerOthers: () => {},
  hasRoomElsewhere: () => false,
  claim: async () => undefined,
  release: () => {},
  drain: () => {},
  close: async () => {},
};
