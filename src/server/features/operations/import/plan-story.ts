import { cutToLength } from '#contract/graphemes.ts';
import { t } from '#contract/messages.ts';
import { blankCopy } from '#server/features/newsroom/articles/revision.ts';
import type { ArchivedArticle } from '#server/features/newsroom/articles/store-archive.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { importBylines } from './import-bylines.ts';
import type { Filing } from './import-filing.ts';
import type { PeopleImporter } from './import-people.ts';
import type { PictureImporter } from './import-pictures.ts';
import type { Story } from './items.ts';
import { digestOf, type Entry, readEntries } from './journal.ts';
import { examineStory, type Prepared } from './prepare-story.ts';
import { BadItem, type Run } from './run.ts';
import { articleStamp } from './store-articles.ts';
import { pageStamp } from './store-pages.ts';

export interface Plan {
  key: string;
  fingerprint: string;
  /** Set for a story that an earlier import brought. */
  earlier?: Entry;
  prepared: Prepared;
  /** Unset for a page. */
  article?: ArchivedArticle;
}

interface Parts {
  pictures: PictureImporter;
  people: PeopleImporter;
  filing: Filing;
}

const statuses = {
  live: 'approved',
  scheduled: 'scheduled',
  pending: 'pending',
  draft: 'unpublished',
} as const;

/** Decides what becomes of each story and counts it. There is no plan for one that is skipped. */
export function storyPlanner(run: Run, parts: Parts): (story: Story) => Promise<Plan | undefined> {
  const { db, tally, act } = run;
  const seen = new Set<string>();

  async function plan(story: Story, place: string): Promise<Plan | undefined> {
    const key = digestOf(story.kind, story.key);
    if (seen.has(key)) throw new BadItem(t('it is in the export twice'));
    seen.add(key);
    const earlier = (await readEntries(db, [key])).get(key);
    const stamp = earlier && (await stampNow(db, story.kind, earlier));
    if (earlier && !stamp) throw new BadItem(t('it was deleted here after an earlier import'));
    const { fingerprint, prepare } = await examineStory(story, parts.pictures);
    if (earlier?.fingerprint === fingerprint) return undefined;
    if (earlier?.stamp !== stamp) throw new BadItem(t('it was changed here after an earlier import'));

    const prepared = await prepare(place, act.at);
    const article = story.kind === 'article' ? await fileArticle(prepared, place, parts) : undefined;
    return { key, fingerprint, earlier, prepared, article };
  }

  return async (story) => {
    const kind = `${story.kind}s`;
    const place = placeOf(story);
    try {
      const planned = await plan(story, place);
      if (planned) tally.count(planned.earlier ? 'updated' : 'created', kind);
      else tally.countUnchanged(kind);
      tally.warn(place, ...(planned?.prepared.warnings ?? []));
      return planned;
    } catch (error) {
      if (!(error instanceof BadItem)) throw error;
      tally.count('skipped', kind);
      tally.warn(place, t('Skipped: {cause}.', { cause: error.message }));
      return undefined;
    }
  };
}

function placeOf({ place, title }: Story): string {
  const isNamed = title === '' || place.endsWith(')');
  return isNamed ? place : `${place} (“${cutToLength(title, 60)}”)`;
}

export function stampNow(
  db: Database,
  kind: Story['kind'],
  { targetId }: Entry,
): Promise<string | undefined> {
  return kind === 'page' ? pageStamp(db, targetId) : articleStamp(db, targetId);
}

async function fileArticle(
  prepared: Prepared,
  place: string,
  { people, filing }: Parts,
): Promise<ArchivedArticle> {
  const { story, words, state, date } = prepared;
  const { authorId, bylines } = await importBylines(prepared, place, people);
  return {
    copy: {
      ...blankCopy,
      ...words,
      bylines,
      publisherId: await filing.publisherId(story.publisher),
      tags: JSON.stringify(filing.tagValues(story.tags, place)),
    },
    authorId,
    status: statuses[state],
    postedAt: date,
    isPremium: story.isPremium,
    slug: story.slug,
  };
}
