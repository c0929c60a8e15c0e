import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { confirm, toast } from '#web/ui/popups.ts';

export function DiscardEditButton({ article: { _id: id, version } }: { article: Manuscript }): ReactNode {
  const { revalidate } = useRevalidator();

  async function discard(): Promise<void> {
    const isSure = await confirm({
      title: t('Discard your edit?'),
      text: t('The article stays as it was approved. What you wrote is kept under History in its form.'),
      confirmLabel: t('Yes, discard it'),
    });
    if (!isSure) return;
    try {
      await api('DELETE /myArticles/:id/edit', { params: { id }, query: { version } });
    } catch (error) {
      if (isOvertaken(error)) await revalidate();
      throw error;
    }
    await revalidate();
    toast(t('Your edit has been discarded.'));
  }

  return (
    <ActionButton variant="text" className="text-ink underline" action={discard}>
      {t('Discard edit')}
    </ActionButton>
  );
}
