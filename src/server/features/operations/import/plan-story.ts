import { canonicalTag } from '#contract/language-tags.ts';
import { placeOf } from './bad-item.ts';
import { t } from '#contract/messages.ts';
import { blankCopy } from '#server/features/newsroom/articles/revision.ts';
import type { ArchivedArticle } from '#server/features/newsroom/articles/store-archive.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { importBylines } from './import-bylines.ts';
import type { Filing } from './import-filing.ts';
import type { PeopleImporter } from './import-people.ts';
import type { Story } from './items.ts';
import { digestOf, type Entry, readEntries } from './journal.ts';
import { examineStory, type Media, type Prepared } from './prepare-story.ts';
import { BadItem, type Run } from './run.ts';
import { articleStamp, hasSameTerms, wasClearedFor } from './article-stamp.ts';
import { planUpgrade, uneditedVersion, type Upgrade } from './upgrade-story.ts';
import { pageStamp } from './store-pages.ts';

export interface Plan {
  key: string;
  fingerprint: string;
  /** Set for a story that an earlier import brought. */
  earlier?: Entry;
  prepared: Prepared;
  /** Unset for a page, and for an upgrade. */
  article?: ArchivedArticle;
  /** For a story that an earlier release brought. */
  upgrade?: Upgrade;
}

interface Parts extends Media {
  people: PeopleImporter;
  filing: Filing;
}

/** Starts each fingerprint. Raise it when the import keeps more, and stories that came before are upgraded. */
const edition = '2.';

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
    const { digest, dropped, prepare } = await examineStory(story, parts);
    const fingerprint = edition + digest;
    const isOutdated = earlier !== undefined && !earlier.fingerprint.startsWith(edition);
    const isUntouched = earlier?.stamp === stamp;
    if (earlier?.fingerprint === fingerprint) {
      if (isUntouched) tally.drop(place, dropped);
      return undefined;
    }
    if (!isUntouched && !isOutdated) throw new BadItem(t('it was changed here after an earlier import'));
    const version = isOutdated && story.kind === 'article' ? await uneditedVersion(db, earlier) : undefined;
    if (!isUntouched && version === undefined)
      throw new BadItem(t('it was edited here, so it keeps its text and is not upgraded'));

    // The file is as old as it was, but the time that it set may have come since.
    const isOut = story.state === 'scheduled' && wasClearedFor(earlier?.stamp, story.date);
    const prepared = await prepare(place, act.at, isOut ? 'live' : story.state);
    tally.drop(place, dropped);
    const planned = { key, fingerprint, earlier, prepared };
    const terms = { status: statuses[prepared.state], isPremium: story.isPremium, date: story.date };
    if (isOutdated && (story.kind === 'page' || !isUntouched || hasSameTerms(earlier.stamp, terms)))
      return {
        ...planned,
        upgrade: await planUpgrade(db, { ...earlier, version }, prepared, place, parts.people),
      };
    return {
      ...planned,
      article: story.kind === 'article' ? await fileArticle(prepared, place, parts) : undefined,
    };
  }

  return async (story) => {
    const kind = `${story.kind}s`;
    const place = placeOf(story);
    try {
      const planned = await plan(story, place);
      if (!planned || planned.upgrade?.isNeeded === false) tally.countUnchanged(kind);
      else if (planned.upgrade) tally.countUpgraded(kind);
      else tally.count(planned.earlier ? 'updated' : 'created', kind);
      // They tell of its state and its date, which an upgrade leaves as they are.
      if (planned && !planned.upgrade) tally.warn(place, ...planned.prepared.warnings);
      return planned;
    } catch (error) {
      if (!(error instanceof BadItem)) throw error;
      tally.count('skipped', kind);
      tally.warn(place, t('Skipped: {cause}.', { cause: error.message }));
      return undefined;
    }
  };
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
  const language = canonicalTag(story.language?.replaceAll('_', '-') ?? '');
  if (story.language && !language)
    prepared.warnings.push(
      t('Its language “{language}” is no code like en or pt-BR, so it has the site’s.', {
        language: story.language,
      }),
    );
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
    language,
  };
}
