import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { type Sponsor, sponsorFields } from '#contract/calls/sponsors.ts';
import { msg, t } from '#contract/messages.ts';
import { sponsorPlaces } from '#contract/sponsors.ts';
import { api } from '#web/api/api.ts';
import { requiredPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/base/pictures/picture-field.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { CheckboxChips } from '#web/ui/form/checkbox.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { placeNames } from './sponsor-words.ts';

const schema = sponsorFields.extend({
  image: requiredPicture(msg('Sponsor picture field is required')),
  firstDay: z.string(),
  lastDay: z.string(),
});
type Values = z.output<typeof schema>;

const blank: Values = { name: '', image: '', url: '', places: [...sponsorPlaces], firstDay: '', lastDay: '' };

// verbatim: the start of an address
const linkStart = 'https://';

export function SponsorDialog({ sponsor, onClose }: { sponsor?: Sponsor; onClose: () => void }): ReactNode {
  const params = { id: sponsor?._id ?? '' };
  const { revalidate } = useRevalidator();
  const form = useZodForm(schema, sponsor ? valuesOf(sponsor) : blank);
  const guarded = useGuardedSave(form, {
    version: sponsor?.version,
    async read() {
      const stored = await api('GET /sponsors/:id', { params });
      return { values: valuesOf(stored), version: stored.version };
    },
  });

  async function save(values: Values): Promise<void> {
    const { address: image } = await storePicture(values.image, 'image');
    const body = { ...values, image, firstDay: values.firstDay || null, lastDay: values.lastDay || null };
    if (sponsor) {
      await guarded(async (seenVersion) => {
        const { version } = await api('PUT /sponsors/:id', { params, body: { ...body, seenVersion } });
        return { values, version };
      });
    } else {
      await api('POST /sponsors', { body });
      await revalidate();
      toast(t('“{name}” is booked.', { name: values.name }));
    }
    onClose();
  }

  return (
    <Dialog title={sponsor ? t('Edit sponsor') : t('Add sponsor')} onClose={onClose}>
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`sponsor ${params.id}`}
        form={form}
        onSubmit={save}
      >
        <TextField label={t('Sponsor name')} autoComplete="off" {...form.register('name')} />
        <TextField type="url" label={t('Sponsor link')} placeholder={linkStart} {...form.register('url')} />
        <PictureField form={form} name="image" label={t('Sponsor picture')} />
        <CheckboxChips
          label={t('Places')}
          hint={t('On a front, it shows in the sponsor block. Sponsors in one place take turns.')}
          options={sponsorPlaces.map((value) => ({ value, label: t(placeNames[value]) }))}
          {...form.register('places')}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            type="date"
            label={t('First day')}
            hint={t('Leave it empty to start now.')}
            {...form.register('firstDay')}
          />
          <TextField
            type="date"
            label={t('Last day')}
            hint={t('Leave it empty for no end.')}
            {...form.register('lastDay')}
          />
        </div>
        <SubmitButton className="self-start">{t('Save sponsor')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}

function valuesOf({ name, image, url, places, firstDay, lastDay }: Sponsor): Values {
  return { name, image, url, places, firstDay: firstDay ?? '', lastDay: lastDay ?? '' };
}
