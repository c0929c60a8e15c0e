import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { type Clock, horizon, instantAfter, lasts, minute } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { sign } from '../signing.ts';
import { clientOf, isCrawler } from './client.ts';
import { Problem } from './problem.ts';

export interface RateLimit {
  /** What is counted, in the plural, as the refusal names it. */
  what: string;
  most: number;
  minutes: number;
}

export interface RateLimiter {
  /** Counts one use by `who`, and refuses past the limit. */
  spend: (limit: RateLimit, who: string) => Promise<void>;
  forgive: (limit: RateLimit, who: string) => Promise<void>;
  /** Whether a view or share comes from a person who is not flooding `subject`. */
  isWorthCounting: (limit: RateLimit, request: FastifyRequest, subject: string) => boolean;
}

/** Refusals are counted in the database, so they hold across processes and restarts. */
export function createRateLimiter(db: Database, clock: Clock, secret: string, isOn: boolean): RateLimiter {
  // Keys are signed, so that the table holds no address.
  const keyOf = (limit: RateLimit, who: string): string => sign(secret, limit.what, who);
  // Views are too many to write down. Each process watches for floods by itself.
  const recent = new LRUCache<string, { hits: number; resetsAt: number }>({ max: 50_000 });

  return {
    async spend(limit, who) {
      if (!isOn) return;
      const now = clock.now();
      const { hits, resetsAt } = await countHit(db, keyOf(limit, who), now, limit.minutes * minute);
      if (hits > limit.most) throw tooMany(limit, Math.ceil((Date.parse(resetsAt) - now.getTime()) / 1000));
    },
    async forgive(limit, who) {
      if (isOn) await db.deleteFrom('rateLimits').where('key', '=', keyOf(limit, who)).execute();
    },
    isWorthCounting(limit, request, subject) {
      if (isCrawler(request)) return false;
      if (!isOn) return true;
      const key = `${limit.what} ${clientOf(request)} ${subject}`;
      const now = clock.now().getTime();
      const known = recent.get(key);
      const windowMs = limit.minutes * minute;
      const window =
        known && lasts(known.resetsAt, now, windowMs) ? known : { hits: 0, resetsAt: now + windowMs };
      recent.set(key, window);
      return ++window.hits <= limit.most;
    },
  };
}

export async function forgetSpentLimits(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('rateLimits').where('resetsAt', '<=', now.toISOString()).execute();
}

/** Counts one use of `key` in a window that starts with its first use. */
export function countHit(
  db: Database,
  key: string,
  now: Date,
  windowMs: number,
): Promise<{ hits: number; resetsAt: string }> {
  const resetsAt = instantAfter(now, windowMs);
  return db
    .insertInto('rateLimits')
    .values({ key, hits: 1, resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => {
        const isRunning = eb
          .case()
          .when(
            eb('rateLimits.resetsAt', '>', now.toISOString()).and(
              'rateLimits.resetsAt',
              '<=',
              horizon(now, windowMs),
            ),
          );
        return {
          hits: isRunning
            .then(eb('rateLimits.hits', '+', 1))
            .else(1)
            .end(),
          resetsAt: isRunning.then(eb.ref('rateLimits.resetsAt')).else(resetsAt).end(),
        };
      }),
    )
    .returning(['hits', 'resetsAt'])
    .executeTakeFirstOrThrow();
}

function tooMany({ what, most, minutes }: RateLimit, retryAfterSeconds: number): Problem {
  const wait = Math.ceil(retryAfterSeconds / 60);
  const detail = `Too many ${what}: the limit is ${most} in ${minutes} minutes. Try again in ${wait} min.`;
  return new Problem(429, detail, { retryAfterSeconds });
}
