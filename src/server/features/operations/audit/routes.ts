import { auditCalls } from '#contract/calls/audit.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readAuditTrail } from './audit-trail.ts';

export function auditRoutes({ db }: Platform): Handlers<typeof auditCalls> {
  return {
    'GET /audit': ({ query }) => readAuditTrail(db, query),
  };
}
