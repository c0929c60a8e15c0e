import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { EditionChoices, StoryMailing } from '#contract/calls/editions.ts';
import { editionDeskPath } from '#contract/editions.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { api, quietApi } from '#web/api/api.ts';
import { readersOf } from '#web/shared/desk/list-parts.ts';
import { RecipientFields, type Recipients } from '#web/shared/desk/recipient-fields.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Link } from '#web/ui/link.tsx';
import { confirm } from '#web/ui/popups.ts';
import { PanelSection } from './panel-section.tsx';
import { useStory } from './use-story.ts';

/** Shown only on a paper that has somebody to mail a story to. */
export function MailSection(): ReactNode {
  const { actor, article, draft } = useStory();
  const { mail } = useSite();
  const queries = useQueryClient();
  const params = { id: article?._id ?? draft.draftId };
  const isLive = article?.status === 'approved';
  const { data: choices } = useQuery({
    queryKey: ['editionChoices'],
    queryFn: () => quietApi('GET /editionChoices'),
    enabled: mail !== 'off' && can(actor, 'newsletters.edit'),
    // It counts every list's readers.
    staleTime: 60_000,
  });
  const hasReaders = choices?.lists.some(({ readers }) => readers.all > 0) === true;
  const queryKey = ['storyMailing', params.id, isLive];
  const { data } = useQuery({
    queryKey,
    queryFn: () => quietApi('GET /storyMailings/:id', { params }),
    enabled: hasReaders,
    gcTime: 0,
  });

  async function save(body: Recipients | null): Promise<void> {
    const saving = body
      ? api('PUT /storyMailings/:id', { params, body })
      : api('DELETE /storyMailings/:id', { params });
    queries.setQueryData(queryKey, await saving);
  }

  if (!choices || !data) return null;
  if (data.mailing?.editionId) {
    return (
      <PanelSection title={t('Newsletter')}>
        <Link to={editionDeskPath(data.mailing.editionId)} className="link text-sm">
          {t('See how its mailing went')}
        </Link>
      </PanelSection>
    );
  }
  return isLive ? (
    <MailNow choices={choices} save={save} />
  ) : (
    <MailLater choices={choices} mailing={data.mailing} save={save} />
  );
}

interface MailProps {
  choices: EditionChoices;
  save: (to: Recipients | null) => Promise<void>;
}

function usualRecipients({ lists, usualListId }: EditionChoices): Recipients {
  const read = lists.filter(({ readers }) => readers.all > 0);
  const list = read.find(({ _id }) => _id === usualListId) ?? read[0];
  return { listId: list?._id ?? usualListId, part: 'all' };
}

function MailLater({ choices, mailing, save }: MailProps & { mailing: StoryMailing }): ReactNode {
  // Shown at once, and taken back if the server refuses it.
  const [asked, setAsked] = useState<Recipients | null>();
  const shown = asked === undefined ? mailing : asked;

  function choose(to: Recipients | null): void {
    setAsked(to);
    void save(to)
      .catch(announceFailure)
      .finally(() => setAsked(undefined));
  }

  return (
    <PanelSection>
      <Checkbox
        label={t('Mail it as it is published')}
        hint={shown && t('Each reader gets as much of it as they may read.')}
        className="-my-2"
        checked={shown !== null}
        onChange={({ target }) => choose(target.checked ? usualRecipients(choices) : null)}
      />
      {shown && <RecipientFields choices={choices} value={shown} onChange={choose} />}
    </PanelSection>
  );
}

function MailNow({ choices, save }: MailProps): ReactNode {
  const [to, setTo] = useState(() => usualRecipients(choices));

  async function mailNow(): Promise<void> {
    const isAgreed = await confirm({
      title: t('Mail this story to {count, plural, one {# reader} other {# readers}}?', {
        count: readersOf(choices, to),
      }),
      text: t('They get it as it is published now. A story is mailed only once.'),
      confirmLabel: t('Send'),
    });
    if (isAgreed) await save(to);
  }

  return (
    <PanelSection title={t('Newsletter')}>
      <RecipientFields choices={choices} value={to} onChange={setTo} />
      <ActionButton action={mailNow}>{t('Mail it now')}</ActionButton>
    </PanelSection>
  );
}
