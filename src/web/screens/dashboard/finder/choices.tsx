import type { ReactNode } from 'react';
import type { Finds } from '#contract/calls/dashboard.ts';
import { msg, t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { StatusBadges } from '#web/features/newsroom/review/status-badges.tsx';
import { roleWords } from '#web/features/people/staff/role-words.ts';
import { deskGroupsFor } from '#web/screens/dashboard/desk-links.ts';
import { draftAddress, workAddress } from '#web/screens/dashboard/story-addresses.ts';
import { mayOpen } from '#web/shared/session/dashboard-pages.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Badge } from '#web/ui/badge.tsx';

export interface Choice {
  to: string;
  label: string;
  detail?: ReactNode;
}

/** Those of the menu, tucked away or not, and a few that it leaves to other pages. */
export function screenChoices(actor: Actor, hasOutbox: boolean, typed: string): Choice[] {
  const screens = [
    can(actor, 'articles.publish') && { to: writeAddress(), label: msg('Write a story') },
    ...deskGroupsFor(actor, hasOutbox).flatMap(({ links }) => links),
    mayOpen(actor, 'statements') && { to: '/dashboard/statements', label: msg('Statements') },
    { to: '/notifications', label: msg('Notifications') },
    { to: '/profilePage', label: msg('Profile') },
    { to: '/security', label: msg('Security') },
    { to: '/', label: msg('Home') },
  ];
  const words = typed.toLocaleLowerCase().split(/\s+/);
  return screens
    .filter((screen) => screen !== false)
    .map(({ to, label }) => ({ to, label: t(label) }))
    .filter(({ label }) => words.every((word) => label.toLocaleLowerCase().includes(word)));
}

export function storyChoices({ drafts, stories, liveStories }: Finds, actor: Actor): Choice[] {
  return [
    ...drafts.map((draft) => ({
      to: draftAddress(draft, actor),
      label: draft.articleTitle,
      detail: <Badge>{draft.isOwn ? t('Your draft') : t('Shared draft')}</Badge>,
    })),
    ...stories.map((story) => ({
      to: workAddress(story, actor),
      label: story.articleTitle,
      detail: <StatusBadges article={story} />,
    })),
    ...liveStories.map(({ path, articleTitle, authorName }) => ({
      to: path,
      label: articleTitle,
      detail: <bdi>{authorName}</bdi>,
    })),
  ];
}

export function peopleChoices({ accounts, authors }: Finds): Choice[] {
  return [
    ...accounts.map(({ name, email, role }) => ({
      to: `/dashboard/allUsers?search=${encodeURIComponent(email)}`,
      label: name,
      detail: `${t(roleWords[role].name)} · ${email}`,
    })),
    ...authors.map(({ name, path }) => ({ to: path, label: name, detail: t('Public page') })),
  ];
}
