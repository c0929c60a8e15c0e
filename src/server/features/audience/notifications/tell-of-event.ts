import { currentLocale } from '#contract/language.ts';
import { t } from '#contract/messages.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { readState } from '#server/features/newsroom/articles/article-state.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { followRenumbering, newsOfChanges, takeChangesOf } from './desk-changes.ts';
import { type News, notify, notifyOfDraft, settleSubmission } from './notify.ts';
import { forgetMarginComment, tellOfMarginComment } from './tell-of-margin-comment.ts';

const noChanges = { fromVersion: null, toVersion: null };

export async function tellOfEvent(tx: Database, event: SiteEvent): Promise<void> {
  // It comes back unpublished, where its edit is in no queue.
  if (event.name === 'article.deleted' && event.wasCleared)
    await settleSubmission(tx, event.subjectId, event.act);
  if (event.name === 'article.editDiscarded') await followRenumbering(tx, event.subjectId);
  if (event.name === 'draft.shared')
    await notifyOfDraft(tx, event.subjectId, { kind: 'shared', isForDesk: true }, event.act);
  if (event.name === 'story.marginCommented') await tellOfMarginComment(tx, event);
  if (event.name === 'story.marginCommentDeleted') await forgetMarginComment(tx, event);
  const news = await newsOf(tx, event);
  if (news) await notify(tx, event.subjectId, news, event.act);
}

async function newsOf(tx: Database, event: SiteEvent): Promise<News | false> {
  switch (event.name) {
    case 'article.submitted':
      return event.joinsQueue && { kind: 'submitted', isForDesk: true };
    case 'article.edited':
      return event.joinsQueue && { kind: 'submitted', isForDesk: true, isEdit: event.isEdit };
    case 'article.copyEdited':
      return newsOfChanges(tx, event);
    case 'article.approved':
    case 'article.republished':
      return event.acceptsText
        ? approval(tx, event, event.isEdit)
        : { kind: 'published', isEdit: event.isEdit };
    case 'article.scheduled':
      return (
        !event.isImported && {
          kind: 'scheduled',
          text: await whenLive(tx, event.subjectId, event.publishAt),
          isEdit: event.isEdit,
          // A time that is only moved leaves the changes to be seen.
          changes: (await takeChangesOf(tx, event)) ?? (event.isEdit ? noChanges : undefined),
        }
      );
    case 'article.published':
      return { kind: 'published' };
    case 'article.publishedDirectly':
      return approval(tx, event, false);
    case 'article.declined':
    case 'article.editDeclined':
      return { kind: 'declined', text: event.reason, isEdit: event.name === 'article.editDeclined' };
    case 'article.changesRequested':
      return { kind: 'changesRequested', text: event.note, isEdit: event.isEdit };
    case 'article.editDiscarded':
      return { kind: 'discarded', isEdit: true };
    case 'article.unpublished':
      return { kind: 'unpublished' };
    case 'article.noted':
      return { kind: 'note', text: event.text, isForDesk: !event.isFromDesk };
    default:
      return false;
  }
}

async function approval(tx: Database, event: SiteEvent, isEdit: boolean): Promise<News> {
  return { kind: 'approved', isEdit, changes: (await takeChangesOf(tx, event)) ?? noChanges };
}

async function whenLive(db: Database, articleId: string, publishAt: string): Promise<string> {
  const { timeZone } = await readSettings(db);
  const { authorId } = await readState(db, articleId);
  return inLanguageOfReader(db, { id: authorId ?? '' }, () => {
    const when = new Date(publishAt).toLocaleString(currentLocale('en-GB'), {
      timeZone,
      dateStyle: 'long',
      timeStyle: 'short',
    });
    return t('It goes live on {when} ({timeZone}).', { when, timeZone });
  });
}
