import { isCleared } from '#contract/article-status.ts';
import type { ArticleState } from '#server/features/newsroom/articles/article-state.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** An article's version and terms, as an import left them. Going live at its set time is no change by anybody. */
export function stampOf(
  article: Pick<ArticleState, 'version' | 'status' | 'isPremium' | 'needsAccount' | 'postedAt' | 'publishAt'>,
): string {
  const { version, status, isPremium, needsAccount, publishAt, postedAt } = article;
  const access = needsAccount ? 'registered' : isPremium;
  return [version, standingOf(status), access, publishAt ?? postedAt].join(' ');
}

export async function articleStamp(db: Database, id: string): Promise<string | undefined> {
  const article = await db.selectFrom('articles').selectAll().where('id', '=', id).executeTakeFirst();
  return article && stampOf(article);
}

export function versionIn(stamp: string): number {
  return Number(partsOf(stamp).version);
}

export function withVersion(stamp: string, version: number): string {
  return stamp.replace(/^\d+/, String(version));
}

export function wasClearedFor(stamp: string | undefined, date: Date | undefined): boolean {
  const { standing, time } = partsOf(stamp ?? '');
  return standing === 'cleared' && time === date?.toJSON();
}

/** Whether the source still says what it said. One without a date got that of the import. */
export function hasSameTerms(
  stamp: string,
  source: { status: ArticleState['status']; isPremium: boolean; date: Date | undefined },
): boolean {
  const { standing, access, time } = partsOf(stamp);
  const isSameTime = time === (source.date?.toJSON() ?? time);
  return standing === standingOf(source.status) && access === (source.isPremium ? '1' : '0') && isSameTime;
}

function standingOf(status: ArticleState['status']): string {
  return isCleared({ status }) ? 'cleared' : status;
}

function partsOf(stamp: string): Record<'version' | 'standing' | 'access' | 'time', string | undefined> {
  const [version, standing, access, time] = stamp.split(' ');
  return { version, standing, access, time };
}
