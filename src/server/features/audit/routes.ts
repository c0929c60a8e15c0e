import { auditCalls } from '#contract/calls/audit.ts';
import { readAuditTrail } from '#server/features/site/audit-trail.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';

export function auditRoutes({ db }: Platform): Handlers<typeof auditCalls> {
  return {
    'GET /audit': ({ query }) => readAuditTrail(db, query),
  };
}
