import { sql } from 'kysely';
import type { Role } from '#contract/permissions.ts';

/**
 * For a query on `users`: the role whose powers a person has now. Where the paper requires two-step sign-in,
 * staff without it are readers. Whatever grants a power reads this, and not the column.
 */
export const actingRole = sql<Role>`case
  when users.role <> 'reader'
    and exists (select 1 from "siteSettings" setting where setting.name = 'staffNeedSecondFactor' and setting.json = 'true')
    and not exists (select 1 from "secondFactors" factor where factor."userId" = users.id and factor."enabledAt" is not null)
  then 'reader' else users.role end`;
