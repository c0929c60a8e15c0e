import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';

export function GiftButton({ article }: { article: Pick<ArticleCard, '_id' | 'articleTitle'> }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();

  async function open(): Promise<void> {
    const { GiftDialog } = await import('./gift-dialog.tsx').catch(() => {
      throw new Error(t('Gift links could not be loaded. Please reload the page.'));
    });
    setDialog(<GiftDialog article={article} onClose={() => setDialog(undefined)} />);
  }

  return (
    <>
      <ActionButton action={open} title={t('Give this article')}>
        <Gift size={16} /> {t('Gift')}
      </ActionButton>
      {dialog}
    </>
  );
}
