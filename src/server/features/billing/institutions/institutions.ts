import type { Page } from '#contract/call.ts';
import type { Institution, InstitutionForm } from '#contract/calls/institutions.ts';
import type { Paging } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Act } from '#server/platform/act.ts';
import { calendarDay, startOfDay } from '#server/platform/clock.ts';
import { isUniqueViolation, mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField, notFound } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { networkFault } from './networks.ts';

type Row = Tables['institutions'];
type Terms = Omit<Row, 'id' | 'createdAt'>;

export async function listInstitutions(db: Database, paging: Paging, now: Date): Promise<Page<Institution>> {
  const { timeZone } = await readSettings(db);
  const page = await readPage(db.selectFrom('institutions').selectAll().orderBy('id', 'desc'), paging);
  return mapPage(page, (row) => ({
    _id: row.id,
    name: row.name,
    domain: row.domain ?? '',
    networks: networksOf(row),
    lastDay: row.endsAt ? calendarDay(new Date(Date.parse(row.endsAt) - 1), timeZone) : '',
    isOpen: !hasEnded(row, now),
    path: row.networks ? `/api/library/${row.id}` : null,
  }));
}

export async function addInstitution(
  db: Database,
  form: InstitutionForm,
  act: Act,
): Promise<{ insertedId: string }> {
  const terms = await termsOf(db, form);
  if (hasEnded(terms, act.at)) throw invalidField('lastDay', t('Last day must not be in the past'));
  const id = newId();
  return inTransaction(db, async (tx) => {
    await tx
      .insertInto('institutions')
      .values({ id, ...terms, createdAt: act.at.toISOString() })
      .execute()
      .catch(explainTakenDomain);
    await record(tx, act, 'institution.added', id, { institutionName: form.name });
    return keepAnswer(tx, act, 'POST /institutions', { insertedId: id });
  });
}

/** A last day in the past closes it, and keeps its link for when it is opened again. */
export async function editInstitution(
  db: Database,
  id: string,
  form: InstitutionForm,
  act: Act,
): Promise<void> {
  const terms = await termsOf(db, form);
  await inTransaction(db, async (tx) => {
    await tx
      .updateTable('institutions')
      .set(terms)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('institution'))
      .catch(explainTakenDomain);
    await record(tx, act, 'institution.edited', id, { institutionName: form.name });
  });
}

export async function withdrawInstitution(db: Database, id: string, act: Act): Promise<void> {
  await inTransaction(db, async (tx) => {
    const { name } = await tx
      .deleteFrom('institutions')
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirstOrThrow(() => notFound('institution'));
    await record(tx, act, 'institution.withdrawn', id, { institutionName: name });
  });
}

export function networksOf({ networks }: Pick<Row, 'networks'>): string[] {
  return networks.split('\n').filter(Boolean);
}

export function hasEnded({ endsAt }: Pick<Row, 'endsAt'>, now: Date): boolean {
  return endsAt !== null && endsAt <= now.toISOString();
}

async function termsOf(db: Database, { name, domain, networks, lastDay }: InstitutionForm): Promise<Terms> {
  if (!domain && networks.length === 0)
    throw invalidField('domain', t('Give a mail domain, network ranges, or both'));
  const fault = networks.map(networkFault).find(Boolean);
  if (fault) throw invalidField('networks', fault);
  const { timeZone } = await readSettings(db);
  return {
    name,
    domain: domain || null,
    networks: networks.map((range) => range.replace(/\s/g, '')).join('\n'),
    endsAt: lastDay ? startOfDay(lastDay, timeZone, 1) : null,
  };
}

function explainTakenDomain(error: unknown): never {
  if (!isUniqueViolation(error)) throw error;
  throw invalidField('domain', t('Another institution on the list has this domain'), 409);
}
