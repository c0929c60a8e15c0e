import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { Button } from '#web/ui/button.tsx';
import { GiftDialog } from './gift-dialog.tsx';

export function GiftButton({ article }: { article: ArticleCard }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" title="Give this article" onClick={() => setOpen(true)}>
        <Gift size={16} /> Gift
      </Button>
      {isOpen && <GiftDialog article={article} onClose={() => setOpen(false)} />}
    </>
  );
}
