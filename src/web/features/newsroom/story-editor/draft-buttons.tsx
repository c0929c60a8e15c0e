import { Eye, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { DraftHistory } from '#web/features/newsroom/drafts/draft-history.tsx';
import { DraftPreview } from '#web/features/newsroom/drafts/draft-preview.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { useStory } from './use-story.ts';

export function PreviewButton(): ReactNode {
  const { draft } = useStory();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t('Preview|verb')} onClick={() => setOpen(true)}>
        <Eye size={20} />
      </IconButton>
      {isOpen && <DraftPreview draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}

export function HistoryButton(): ReactNode {
  const { draft } = useStory();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        <History size={16} /> {t('History')}
      </Button>
      {isOpen && <DraftHistory draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}
