import type { Redis } from "ioredis";

/** A process that has not renewed its lease for this long may lose its tables to the others. */
const LEASE_MS = 4000;
/** And after this long it is removed from the list. */
const FORGET_MS = 60_000;

/** What losing the store adds to a process's load, so that it is given a table only if no other can do better. */
export const STORELESS_LOAD = 2 ** 31;

const PROCESSES = "matchtable:processes";
const TABLES = "matchtable:tables:";
const STORELESS = "matchtable:ailing:";
const LEAVING = "matchtable:leaving:";
export const INBOX = "matchtable:inbox:";

// Leases run on Redis's clock, so the machines' own need not agree. A killed process's socket closes at once,
// which ends its lease early: only one that froze, or lost its machine or network, has to be waited for.
const PRELUDE = `
  local me = ARGV[1]
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local function alive()
    local ids = {}
    for _, id in ipairs(redis.call('ZRANGEBYSCORE', '${PROCESSES}', now, '+inf')) do
      if redis.call('PUBSUB', 'NUMSUB', '${INBOX}' .. id)[2] > 0 then table.insert(ids, id)
      else redis.call('ZADD', '${PROCESSES}', now - 1, id) end
    end
    return ids
  end
  local function loadOf(id)
    return redis.call('SCARD', '${TABLES}' .. id) + redis.call('EXISTS', '${STORELESS}' .. id) * ${STORELESS_LOAD}
  end`;

const RENEW = `${PRELUDE}
  local lapsed = tonumber(redis.call('ZSCORE', '${PROCESSES}', me) or 0) < now
  redis.call('ZADD', '${PROCESSES}', now + ${LEASE_MS}, me)
  if ARGV[2] == 'storeless' then redis.call('SET', '${STORELESS}' .. me, 1, 'PX', ${LEASE_MS})
  else redis.call('DEL', '${STORELESS}' .. me) end
  local gone = redis.call('ZRANGEBYSCORE', '${PROCESSES}', '-inf', now - ${FORGET_MS})
  for _, id in ipairs(gone) do
    redis.call('ZREM', '${PROCESSES}', id)
    redis.call('DEL', '${TABLES}' .. id)
  end
  local loads = {}
  for _, id in ipairs(alive()) do table.insert(loads, {id, loadOf(id)}) end
  return {lapsed and 1 or 0, loads, gone}`;

const PLACE = `${PRELUDE}
  local code, anywhere = ARGV[2], ARGV[3] == 'anywhere'
  local chosen, least = false, math.huge
  for _, id in ipairs(alive()) do
    if redis.call('SISMEMBER', '${TABLES}' .. id, code) == 1 then return id end
    if (anywhere or id == me) and redis.call('EXISTS', '${LEAVING}' .. id) == 0 then
      local load = loadOf(id) - (id == me and 0.5 or 0)
      if load < least then chosen, least = id, load end
    end
  end
  if not chosen then return false end
  for _, id in ipairs(redis.call('ZRANGE', '${PROCESSES}', 0, -1)) do redis.call('SREM', '${TABLES}' .. id, code) end
  redis.call('SADD', '${TABLES}' .. chosen, code)
  return chosen`;

export interface Renewal {
  /** Whether the lease had ended, or Redis had forgotten it, so that others may have taken tables. */
  readonly lapsed: boolean;
  /** The living processes, and the load of each: how many tables it has. */
  readonly loads: ReadonlyMap<string, number>;
  /** The processes that this renewal removed from the list. */
  readonly gone: readonly string[];
}

/** What Redis knows: which processes are alive, and which one has each table. Every method rejects while it is away. */
export class Leases {
  readonly #redis: Redis;
  readonly #me: string;

  constructor(redis: Redis, me: string) {
    this.#redis = redis;
    this.#me = me;
  }

  async renew(storeless: boolean): Promise<Renewal> {
    const answer = await this.#redis.eval(RENEW, 0, this.#me, storeless ? "storeless" : "well");
    const [lapsed, loads, gone] = answer as [number, [string, number][], string[]];
    return { lapsed: lapsed === 1, loads: new Map(loads), gone };
  }

  /**
   * The living process that has a table. If none has, it is given to this one ("here") or to the one with the
   * fewest ("anywhere"). Null when no such process may take it.
   */
  async place(code: string, where: "here" | "anywhere"): Promise<string | null> {
    return (await this.#redis.eval(PLACE, 0, this.#me, code, where)) as string | null;
  }

  /** The codes that are recorded as this process's. */
  listed(): Promise<string[]> {
    return this.#redis.smembers(TABLES + this.#me);
  }

  async release(code: string): Promise<void> {
    await this.#redis.srem(TABLES + this.#me, code);
  }

  /** This process keeps the tables that it has, and is given no more. */
  async drain(): Promise<void> {
    await this.#redis.set(LEAVING + this.#me, 1, "PX", FORGET_MS);
  }

  async leave(): Promise<void> {
    await this.#redis
      .multi()
      .zrem(PROCESSES, this.#me)
      .del(TABLES + this.#me, LEAVING + this.#me)
      .exec();
  }
}
