import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { PublisherForm } from '#contract/calls/publishers.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { PublisherEditor, publisherValues, valuesOfPublisher } from './publisher-editor.tsx';

export function AddPublisher(): ReactNode {
  const [lastAdded, setLastAdded] = useState<string>();
  const { revalidate } = useRevalidator();

  async function add(body: PublisherForm): Promise<void> {
    const { insertedId } = await api('POST /publishers', { body });
    toast(t('Publisher added successfully!'));
    await revalidate();
    // Last, or the next form would open while this one's typing still counts as unsent.
    setLastAdded(insertedId);
  }

  // A new key gives an empty form; as a row, its frame takes the focus from the old one.
  return (
    <div data-row className="outline-none">
      <BlankEditor key={lastAdded} onSave={add} />
    </div>
  );
}

function BlankEditor({ onSave }: { onSave: (publisher: PublisherForm) => Promise<void> }): ReactNode {
  const form = useZodForm(publisherValues, valuesOfPublisher());
  return <PublisherEditor form={form} submitLabel={t('Submit')} onSave={onSave} />;
}
