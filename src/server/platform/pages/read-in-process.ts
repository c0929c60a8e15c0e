import type { z } from 'zod';
import { calls, type ReadName } from '#contract/api.ts';
import type { Call, Page } from '#contract/call.ts';
import { mapPage } from '../database/queries.ts';
import type { AnyHandler, Handlers, Reading } from '../http/handlers.ts';
import { invalidFields } from '../http/problem.ts';
import { withoutBlanks } from '../http/query.ts';
import { checkAccess } from '../http/viewer.ts';

export interface ReadInput {
  params?: unknown;
  query?: unknown;
}

/** A page's read passes the same access check, validation and answer filter as one over HTTP. */
export async function readInProcess(
  handlers: Partial<Handlers>,
  name: ReadName,
  input: ReadInput,
  reading: Reading,
): Promise<unknown> {
  const call: Call = calls[name];
  checkAccess(reading.viewer, call.access);
  const answer = await (handlers[name] as AnyHandler)({
    ...reading,
    account: reading.viewer.account,
    params: check(call.params, input.params),
    query: check(call.query, withoutBlanks(input.query)),
  });
  const filter = (item: unknown): unknown => call.answer.parse(item);
  return call.paged ? mapPage(answer as Page<unknown>, filter) : filter(answer);
}

function check(schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value ?? {});
  if (result?.error) throw invalidFields(result.error.issues, 'query');
  return result?.data;
}
