import type { CommentSettings, Obstacle, ThreadState } from '#contract/calls/comments.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { hasMail } from '#server/features/base/mail/queue-mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { CardRow } from '#server/features/newsroom/articles/article-rows.ts';
import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { publishedStory, standingOf } from '#server/features/newsroom/live/open-coverage.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Account, Viewer } from '#server/platform/http/viewer.ts';
import { isSwitchedOn, switchesOf } from './story-switches.ts';

export interface OpenedThread {
  story: CardRow;
  settings: CommentSettings;
  state: ThreadState;
}

/** Comments are locked exactly when the story's text is. */
export async function openThread(
  db: Database,
  slugOrId: string,
  viewer: Viewer,
  now: Date,
): Promise<OpenedThread> {
  const story = await publishedStory(db, slugOrId);
  const [{ comments: settings }, { comments }, standing] = await Promise.all([
    readSettings(db),
    switchesOf(db, story.id),
    standingOf(db, story, viewer),
  ]);
  if (!isSwitchedOn(comments, settings.isOn)) return { story, settings, state: 'off' };
  if (standing.state === 'locked') return { story, settings, state: 'locked' };
  const age = now.getTime() - Date.parse(story.coverageEndedAt ?? story.postedAt);
  const isOld =
    settings.closeAfterDays > 0 && standing.state !== 'running' && age >= settings.closeAfterDays * day;
  return { story, settings, state: isOld || comments === 'closed' ? 'closed' : 'open' };
}

export function isReadable({ state }: OpenedThread): boolean {
  return state === 'open' || state === 'closed';
}

/** What the paper's own rules have against a comment from this person. */
export async function obstacleIn(
  db: Database,
  { story, settings, state }: OpenedThread,
  account: Account,
): Promise<Obstacle | undefined> {
  if (state === 'off') return { code: 'comments-off', detail: t('This story takes no comments.') };
  if (state === 'closed') return { code: 'comments-closed', detail: t('Comments on this story are closed.') };
  if (state === 'locked')
    return { code: 'comments-locked', detail: t('Comments are for those who can read this story.') };
  if (can(account, 'dashboard.use')) return undefined;
  if (settings.who === 'paying' && !can(account, 'premium.read') && !namedIds(story).includes(account.id))
    return { code: 'comments-for-payers', detail: t('Commenting is for paying readers.') };
  const user = db.selectFrom('users').select('emailVerified').where('id', '=', account.id);
  // Without mail, nobody could confirm an address.
  if (!(await user.executeTakeFirst())?.emailVerified && (await hasMail(db)))
    return { code: 'needs-verified-address', detail: t('Verify your e-mail address to comment.') };
  return undefined;
}
