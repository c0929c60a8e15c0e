import { useQueryClient } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { type AccessLevel, accessLevels } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { accessNames } from '#web/features/newsroom/articles/access-names.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { confirm } from '#web/ui/popups.ts';
import { useDeskRefresh } from './use-desk-list.ts';

/** Buttons, since each choice is saved at once and arrow keys would save all those on their way. */
export function AccessChoice({ article }: { article: Manuscript }): ReactNode {
  const { _id: id } = article;
  const labelId = useId();
  const queries = useQueryClient();
  const refresh = useDeskRefresh();

  async function choose(access: AccessLevel): Promise<void> {
    if (article.status === 'approved' && access !== article.access && !(await isMeant(access))) return;
    await api('PUT /articles/:id/access', { params: { id }, body: { access } });
    // Reading it anew could swap the text under the editor's eyes.
    queries.setQueryData<Manuscript>(
      ['manuscript', id],
      (read) => read && { ...read, access, isPremium: access === 'premium' },
    );
    void refresh();
  }

  return (
    <div role="group" aria-labelledby={labelId} className="mt-4 flex flex-wrap items-center gap-1.5">
      <p id={labelId} className="me-2 text-sm font-semibold max-sm:w-full">
        {t('Who can read it')}
      </p>
      {accessLevels.map((level) => (
        <ActionButton
          key={level}
          aria-pressed={level === article.access}
          className="gap-1 border-rule font-normal aria-pressed:border-ink aria-pressed:bg-wash aria-pressed:font-semibold max-sm:grow"
          action={() => choose(level)}
        >
          {level === article.access && <Check size={15} />}
          {t(accessNames[level])}
        </ActionButton>
      ))}
    </div>
  );
}

function isMeant(access: AccessLevel): Promise<boolean> {
  return confirm({
    title: t('Are you sure?'),
    text: t(
      '{access, select, premium {This article is live. From now on it will be for paying readers.} registered {This article is live. From now on it will be for anybody who is signed in.} other {This article is live. From now on everyone can read it.}}',
      { access },
    ),
    confirmLabel: t('Yes, change it!'),
  });
}
