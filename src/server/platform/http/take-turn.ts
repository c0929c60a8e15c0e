import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { CallName } from '#contract/api.ts';
import type { Call } from '#contract/call.ts';
import { passCalls, testGatewayCalls } from '#contract/calls/passes.ts';
import { subscriptionCalls } from '#contract/calls/subscriptions.ts';
import { callerOf } from './client.ts';
import type { Traffic } from './traffic.ts';
import { visitor } from './viewer.ts';

type TakeTurn = (request: FastifyRequest, work: () => unknown) => unknown;

/** How a call waits: at which gate, and whether it is favoured whoever makes it. */
export function turnTaking(traffic: Traffic, name: CallName, call: Call, isRead: boolean): TakeTurn {
  // A file arrives while its handler runs, so a slow sender would hold a place.
  if (call.skipsQueue || call.fileField) return (_request, work) => work();
  const gate = isRead ? traffic.reads : takesPassword(call) ? traffic.passwords : traffic.writes;
  const isPaying = name in passCalls || name in subscriptionCalls || name in testGatewayCalls;
  return (request, work) => gate.pass(callerOf(request, request.viewer ?? visitor, isPaying), work);
}

function takesPassword({ body }: Call): boolean {
  return body instanceof z.ZodObject && Object.keys(body.shape).some((field) => /password$/i.test(field));
}
