import type { Page } from '#contract/call.ts';
import type { StaffMember } from '#contract/calls/staff.ts';
import type { Paging } from '#contract/fields.ts';
import { rolesWith } from '#contract/permissions.ts';
import { toListedUsers } from '#server/features/people/accounts/users.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

export async function listStaff(db: Database, paging: Paging, now: Date): Promise<Page<StaffMember>> {
  const staff = db
    .selectFrom('users')
    .leftJoin('secondFactors', 'userId', 'users.id')
    .selectAll('users')
    .select('enabledAt')
    .where('role', 'in', rolesWith('dashboard.use'))
    .orderBy('foldedName')
    .orderBy('id');
  const page = await readPage(staff, paging);
  const guarded = new Set(page.items.filter(({ enabledAt }) => enabledAt).map(({ id }) => id));
  return mapPage(await toListedUsers(db, page, now), (user) => ({
    ...user,
    hasSecondFactor: guarded.has(user._id),
  }));
}
