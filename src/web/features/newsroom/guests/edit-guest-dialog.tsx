import type { ReactNode } from 'react';
import type { z } from 'zod';
import { type Guest, guestForm } from '#contract/calls/guests.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { optionalPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { RemovablePictureField } from '#web/features/base/pictures/removable-picture-field.tsx';
import { BiographyFields } from '#web/features/people/accounts/biography-fields.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

const schema = guestForm.extend({ photoURL: optionalPicture });
type Values = z.output<typeof schema>;

export function EditGuestDialog({ guest, onClose }: { guest: Guest; onClose: () => void }): ReactNode {
  const params = { id: guest._id };
  const form = useZodForm(schema, valuesOf(guest));
  const guarded = useGuardedSave(form, {
    version: guest.version,
    async read() {
      const stored = await api('GET /guests/:id', { params });
      return { values: valuesOf(stored), version: stored.version };
    },
  });

  async function save(values: Values): Promise<void> {
    const { address } = await storePicture(values.photoURL, 'photoURL');
    await guarded(async (seenVersion) => {
      await api('PATCH /guests/:id', { params, body: { ...values, photoURL: address || null, seenVersion } });
      return { values, version: seenVersion };
    });
    onClose();
  }

  return (
    <Dialog title={t('Edit Guest')} onClose={onClose}>
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`guest ${guest._id}`}
        form={form}
        onSubmit={save}
      >
        <TextField
          label={t('Name')}
          hint={t('A change shows on all their stories.')}
          autoComplete="off"
          {...form.register('name')}
        />
        <RemovablePictureField
          form={form}
          name="photoURL"
          label={t('Photo')}
          removeLabel={t('Remove the photo')}
        />
        <BiographyFields register={form.register} stored={guest} />
        <SubmitButton className="self-start">{t('Update Guest')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}

function valuesOf({ name, photoURL, jobTitle, biography }: Guest): Values {
  return { name, photoURL: photoURL ?? '', jobTitle, biography };
}
