import { type ReactNode, useState } from 'react';
import { takingStories, withStoryFirst } from '#contract/front/placing.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/popups.ts';
import { StoryPicker } from './story-picker.tsx';
import { useFront } from './use-front.ts';

/** News does not wait for a draft to be finished, so this alone reaches readers at once. */
export function LeadButton({ onChosen }: { onChosen: () => void }): ReactNode {
  const { draft } = useFront();
  const [isOpen, setOpen] = useState(false);

  async function lead(id: string): Promise<void> {
    const { query } = draft;
    await draft.act(async () => {
      await api('PUT /front/stories/:id', { params: { id }, query, body: {} });
      return api('GET /front/desk', { query });
    });
    // The draft may begin with another block than the public front does.
    const { blocks } = draft.state;
    const [first] = takingStories(blocks);
    if (first?.kind === 'stories') draft.change(withStoryFirst(blocks, id, first.id, new Date()));
    onChosen();
    notify(t('It now leads this front.'), 'success');
  }

  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        {t('Change the lead')}
      </Button>
      {isOpen && (
        <StoryPicker
          title={t('Change the lead')}
          description={t('Readers see the new lead at once. The rest of your draft stays unpublished.')}
          isLiveOnly
          onChoose={lead}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
