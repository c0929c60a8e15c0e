import { buffer, text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { allTags } from '#contract/tags.ts';
import { createDiskStore } from '#server/features/base/pictures/disk-store.ts';
import { bucketOf, explainToOperator } from '#server/features/base/pictures/picture-files.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { goLive } from '#server/features/newsroom/articles/go-live.ts';
import {
  formatName,
  formatVersion,
  type Kind,
  kinds,
  manifestFile,
  type Records,
  recordSchemas,
} from '#server/features/operations/export/records.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addEntries, digestOf, plainEntry, readEntries } from '../journal.ts';
import { readText } from '../read-text.ts';
import { BadItem, type Run } from '../run.ts';
import type { Source, SourceFile } from '../source.ts';
import { type Arrival, type Plan } from './arrival.ts';
import { planComment, planStorySwitches } from './plan-comments.ts';
import { planEdition } from './plan-edition.ts';
import { planFile } from './plan-file.ts';
import { planFront } from './plan-front.ts';
import { planInstitution, planSeat } from './plan-groups.ts';
import { planLetter } from './plan-letter.ts';
import { planLeaver, planList, planSubscriber } from './plan-lists.ts';
import { planMeasure, planReport } from './plan-moderation.ts';
import * as people from './plan-people.ts';
import { planOwnRedirect, planSponsor } from './plan-places.ts';
import { planOffer, planPage, planPicture, planPublisher, planRedirect, planSettings } from './plan-site.ts';
import { planClosedMonth, planFee, planPaidReads, planPayee } from './plan-statements.ts';
import { planStop } from './plan-stop.ts';
import { planPayer, planSubscription } from './plan-subscription.ts';
import { planArticle, planDraft } from './plan-writing.ts';
import { parseJson, recordsIn, type WrittenRecord } from './record-file.ts';

const planners: { [Name in Kind]: (record: Records[Name], arrival: Arrival) => Promise<Plan | undefined> } = {
  users: people.planUser,
  pictures: planPicture,
  files: planFile,
  settings: planSettings,
  publishers: planPublisher,
  guests: people.planGuest,
  articles: planArticle,
  drafts: planDraft,
  pages: planPage,
  redirects: planRedirect,
  ownRedirects: planOwnRedirect,
  sponsors: planSponsor,
  comments: planComment,
  storySwitches: planStorySwitches,
  stoppedAddresses: planStop,
  fronts: planFront,
  reviews: people.planReview,
  subscriptions: planSubscription,
  payments: people.planPayment,
  passes: people.planPass,
  offers: planOffer,
  statements: planClosedMonth,
  fees: planFee,
  payees: planPayee,
  lists: planList,
  subscribers: planSubscriber,
  leavers: planLeaver,
  editions: planEdition,
  letters: planLetter,
  savedArticles: people.readerArticlePlanner('savedArticles'),
  institutions: planInstitution,
  seats: planSeat,
  paidReads: planPaidReads,
  payers: planPayer,
  commentReports: planReport,
  measures: planMeasure,
  freeReads: people.readerArticlePlanner('freeReads'),
};

const manifestSchema = z.object({
  format: z.literal(formatName),
  version: z.int().min(1),
  counts: z.record(z.string(), z.number()).default({}),
});

/** Readers of a SQLite site wait for each transaction. */
const recordsAtOnce = 50;

/** At the top, or one folder down, as when an export is unpacked and zipped again. */
export function manifestIn({ files }: Source): SourceFile | undefined {
  return files.find(({ path }) => path.replace(/^[^/]+\//, '') === manifestFile);
}

/** Adds what the site lacks. Records keep their ids, so a second run finds them, and a broken one goes on. */
export async function importExport(
  platform: Platform,
  run: Run,
  source: Source,
  onProgress: (done: number) => void,
): Promise<void> {
  const { counts, fileAt } = await openExport(source);
  const arrival = await beginArrival(platform, run, fileAt);
  let done = 0;
  for (const kind of kinds) {
    const file = fileAt(`${kind}.jsonl`);
    const doneBefore = done;
    if (file) await importFile(run, arrival, { kind, file }, () => onProgress(++done));
    const count = done - doneBefore;
    const stated = counts[kind] ?? count;
    if (count !== stated)
      run.tally.warn(
        `${kind}.jsonl`,
        t('It has {count} records, but {stated} were exported.', { count, stated }),
      );
  }
}

async function openExport(
  source: Source,
): Promise<{ counts: Record<string, number>; fileAt: (path: string) => SourceFile | undefined }> {
  const file = manifestIn(source);
  const json = file && file.size <= limits.jsonBytes ? await text(readText(file)) : '';
  const manifest = manifestSchema.safeParse(parseJson(json)).data;
  if (!file || !manifest)
    throw new OperatorError(
      t('{manifestFile} in {name} is not that of a Broadsheet export.', { manifestFile, name: source.name }),
    );
  if (manifest.version > formatVersion)
    throw new OperatorError(
      t('This export was written by a newer release of Broadsheet; upgrade to open it.'),
    );
  const root = file.path.slice(0, -manifestFile.length);
  const files = new Map(source.files.map((held) => [held.path, held]));
  return { counts: manifest.counts, fileAt: (path) => files.get(root + path) };
}

async function beginArrival(
  { settings }: Platform,
  { db, act }: Run,
  fileAt: (path: string) => SourceFile | undefined,
): Promise<Arrival> {
  const site = await readSettings(db);
  // ImgBB would give a picture another address.
  const store = bucketOf(settings) ?? createDiskStore(settings.dataFolder);

  function findFile(path: string): SourceFile {
    const file = fileAt(path);
    if (!file) throw new BadItem(t('the export lacks the file {path}', { path }));
    return file;
  }

  return {
    db,
    act,
    ids: {
      users: new Map(),
      guests: new Map(),
      publishers: new Map(),
      articles: new Map(),
      comments: new Map(),
      subscriptions: new Map(),
      payments: new Map(),
      statements: new Map(),
    },
    claims: new Map(),
    lists: new Set(),
    pictures: new Set(),
    tags: new Set(allTags(site).map(({ value }) => value)),
    pictureStore: store.name === 's3' ? 's3' : 'disk',
    storePicture: (id, picture) => store.put(id, picture).catch(explainToOperator),
    settings,
    findFile,
    async readFile(path) {
      const file = findFile(path);
      if (file.size > limits.pictureBytes)
        throw new BadItem(t('{path} is larger than a picture may be', { path }));
      return buffer(await file.open());
    },
    warn: () => undefined,
  };
}

async function importFile(
  run: Run,
  arrival: Arrival,
  { kind, file }: { kind: Kind; file: SourceFile },
  onRecord: () => void,
): Promise<void> {
  const waiting: Plan[] = [];
  let count = 0;
  arrival.claims.clear();
  for await (const record of recordsIn(file)) {
    run.signal?.throwIfAborted();
    const plan = await planAndReport(run, arrival, kind, record);
    if (plan && !run.isDry) {
      await plan.prepare?.();
      // Without its bytes, which a batch of pictures would otherwise hold.
      waiting.push({ ...plan, prepare: undefined });
    }
    onRecord();
    if (waiting.length === recordsAtOnce) await store(run, kind, waiting.splice(0));
    if (++count % recordsAtOnce === 0) await nextTurn();
  }
  if (waiting.length > 0) await store(run, kind, waiting);
}

function store(run: Run, kind: Kind, plans: Plan[]): Promise<void> {
  return run.write(async (tx) => {
    for (const { write } of plans) await write(tx);
    await addEntries(
      tx,
      plans.flatMap(({ once }) => (once ? plainEntry(journalKey(kind, once), '') : [])),
    );
    const live = plans.flatMap(({ goesLive }) => goesLive ?? []);
    await goLive(tx, live, run.act, { keepsSlugs: true });
  });
}

async function planAndReport(
  { tally }: Run,
  arrival: Arrival,
  kind: Kind,
  { place, value }: WrittenRecord,
): Promise<Plan | undefined> {
  const warnings: string[] = [];
  try {
    const plan = await planRecord(kind, value, { ...arrival, warn: (warning) => warnings.push(warning) });
    if (plan) tally.count(plan.isUpdate ? 'updated' : 'created', kind);
    else tally.countUnchanged(kind);
    tally.warn(place, ...warnings);
    return plan;
  } catch (error) {
    if (!(error instanceof BadItem || error instanceof Problem)) throw error;
    tally.count('skipped', kind);
    tally.warn(place, t('Skipped: {cause}.', { cause: error.message.replace(/\.$/, '') }));
    return undefined;
  }
}

async function planRecord(kind: Kind, value: unknown, arrival: Arrival): Promise<Plan | undefined> {
  if (value === undefined) throw new BadItem(t('it is not JSON'));
  const { data, error } = recordSchemas[kind].safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue) throw new BadItem([issue.path.join('.'), issue.message].filter(Boolean).join(': '));
  const planner = planners[kind] as (record: unknown, arrival: Arrival) => Promise<Plan | undefined>;
  const plan = await planner(data, arrival);
  if (plan?.once && (await readEntries(arrival.db, [journalKey(kind, plan.once)])).size > 0) {
    if (kind in arrival.ids) arrival.ids[kind as keyof Arrival['ids']].delete(plan.once);
    throw new BadItem(t('it was deleted here after an earlier import'));
  }
  return plan;
}

function journalKey(kind: Kind, name: string): string {
  return digestOf(formatName, kind, name);
}
