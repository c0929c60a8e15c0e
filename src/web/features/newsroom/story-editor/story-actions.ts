import { awaitsDecision, isCleared } from '#contract/article-status.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { type Message, msg } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { isAuthorsEdit } from '#web/features/newsroom/writing/open-edit.ts';

export interface StoryAction {
  label: Message;
  /** Asks the server to skip the review. */
  publishes: boolean;
  /** It does not wait for the time that is set. */
  dropsTime?: true;
}

/** The first is the main button's. */
export type StoryActions = [StoryAction, ...StoryAction[]];

const publish = { label: msg('Publish'), publishes: true };
const publishNow = { label: msg('Publish now'), publishes: true, dropsTime: true } as const;
const schedule = { label: msg('Schedule'), publishes: true };
const approve = { label: msg('Approve'), publishes: true };
const update = { label: msg('Update'), publishes: false };
const toDesk = { label: msg('Send to the desk'), publishes: false };
const keepWaiting = { label: msg('Save, and leave it in the queue'), publishes: false };
const keepOff = { label: msg('Save without publishing'), publishes: false };

/** What this person can do with a story in this state. `isTimed`: it has a time to go live. */
export function actionsFor(article: Manuscript | undefined, actor: Actor, isTimed: boolean): StoryActions {
  const release = isTimed ? schedule : publish;
  if (!article) return [release, toDesk];
  if (!can(actor, 'articles.publish', { ownerId: article.authorId })) return [toDesk];
  const isEditor = can(actor, 'articles.review');
  const isOwn = article.authorId === actor.id;
  if (isCleared(article)) {
    const save = isAuthorsEdit(article) && !isOwn ? { ...update, label: approve.label } : update;
    return article.status === 'scheduled' ? [save, publishNow] : [save];
  }
  if (awaitsDecision(article)) return [isOwn || isTimed ? release : approve, keepWaiting];
  if (!isEditor) return [toDesk, release];
  return [release, article.status === 'unpublished' ? keepOff : toDesk];
}
