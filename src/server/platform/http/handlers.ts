import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Answer, Api, CallName, ReadName } from '#contract/api.ts';
import type { Permission } from '#contract/permissions.ts';
import type { Act } from '../act.ts';
import type { Topic } from '../pages/page-cache.ts';
import type { Account, Viewer } from './viewer.ts';

type Checked<Name extends CallName, Part extends string> =
  Api[Name] extends Record<Part, infer Schema extends z.ZodType> ? Record<Part, z.output<Schema>> : unknown;

/** A read also serves pages in process, so it knows nothing of HTTP. */
export interface Reading {
  viewer: Viewer;
  now: Date;
  /** Names what the answer shows, so that a change to it clears the pages made from it. */
  shows: (...topics: Topic[]) => void;
}

export interface Writing {
  act: Act;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A shared page reads premium articles without being anyone. */
type SignedIn = Exclude<Permission, 'premium.read'>;

export type Asked<Name extends CallName> = Checked<Name, 'params'> &
  Checked<Name, 'query'> &
  Checked<Name, 'body'> &
  (Name extends ReadName ? Reading : Writing) &
  (Api[Name]['access'] extends SignedIn ? { account: Account } : unknown);

/** One function for each call of a table. Input is checked and access granted before it runs. */
export type Handlers<Calls = Api> = {
  [Name in keyof Calls & CallName]: (asked: Asked<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

/** How the code that serves every call sees any one handler. */
export type AnyHandler = (asked: object) => unknown;
