import type { ReactNode } from 'react';
import type { Publisher, PublisherForm } from '#contract/calls/publishers.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { PublisherEditor, publisherValues, valuesOfPublisher } from './publisher-editor.tsx';

interface EditPublisherProps {
  publisher: Publisher;
  onClose: () => void;
}

export function EditPublisherDialog({ publisher, onClose }: EditPublisherProps): ReactNode {
  const params = { id: publisher._id };
  const form = useZodForm(publisherValues, valuesOfPublisher(publisher));
  const guarded = useGuardedSave(form, {
    version: publisher.version,
    async read() {
      const stored = await api('GET /publishers/:id', { params });
      return { values: valuesOfPublisher(stored), version: stored.version };
    },
  });

  async function update(values: PublisherForm): Promise<void> {
    await guarded(async (seenVersion) => {
      await api('PATCH /publishers/:id', { params, body: { ...values, seenVersion } });
      // The dialog closes, so no later save needs the new version.
      return { values, version: seenVersion };
    });
    onClose();
  }

  return (
    <Dialog title={t('Edit Publisher')} onClose={onClose}>
      <PublisherEditor
        form={form}
        publisherId={publisher._id}
        submitLabel={t('Update Publisher')}
        onSave={update}
      />
    </Dialog>
  );
}
