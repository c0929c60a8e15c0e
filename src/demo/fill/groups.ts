import { addInstitution } from '#server/features/billing/institutions/institutions.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** The library's ranges are the demo's own machine, so that its link can be tried. */
export async function fillInstitutions(db: Database, act: Act): Promise<void> {
  const samples = [
    { name: 'Sample College', domain: 'college.example', networks: [] },
    { name: 'Sample Town Library', domain: '', networks: ['127.0.0.1', '::1'] },
  ];
  for (const sample of samples) await addInstitution(db, { ...sample, lastDay: '' }, act);
}
