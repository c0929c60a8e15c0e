import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { IconButton } from '#web/ui/button.tsx';
import { announce, confirmDeletion } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { binWarning } from './bin-warning.ts';

export function DeleteArticleButton({ article }: { article: Manuscript }): ReactNode {
  const { revalidate } = useRevalidator();
  const { submit, isBusy } = useSubmit(async () => {
    try {
      await api('DELETE /myArticles/:id', {
        params: { id: article._id },
        query: { seenStatus: article.status },
      });
    } catch (error) {
      // Trying again does not help when the server has named a reason to refuse.
      announceFailure(
        error,
        isOvertaken(error) ? error.message : t('Failed to delete the article or image. Try again.'),
      );
      if (isOvertaken(error)) await revalidate();
      return;
    }
    await revalidate();
    void announce({ title: t('Deleted!'), text: t('Your article has been deleted.') });
  });

  async function askFirst(): Promise<void> {
    if (await confirmDeletion(binWarning(article))) await submit();
  }

  return (
    <IconButton
      label={t('Delete {name}', { name: article.articleTitle })}
      title={t('Delete')}
      className="text-danger"
      busy={isBusy}
      onClick={() => void askFirst()}
    >
      <X size={18} />
    </IconButton>
  );
}
