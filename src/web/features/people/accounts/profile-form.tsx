import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { type Biography, type Me, profileForm } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { initialsAvatarAddress, isPictureAddress } from '#contract/picture-address.ts';
import { api } from '#web/api/api.ts';
import { optionalPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/base/pictures/picture-field.tsx';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { forgetTyping } from '#web/shared/forms/kept-typing.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce, toast } from '#web/ui/popups.ts';
import { BiographyFields } from './biography-fields.tsx';
import { PhotoUrlField } from './photo-url-field.tsx';
import { useInitials } from './use-initials.ts';

const schema = profileForm.extend({
  photoURL: z
    .string()
    .transform((address) => address.trim() || null)
    .pipe(profileForm.shape.photoURL),
  upload: optionalPicture,
});

export function ProfileForm({ me }: { me: Me & Biography }): ReactNode {
  const { refresh } = useSession();
  const navigate = useNavigate();
  const { jobTitle, biography } = me;
  const form = useZodForm(schema, {
    jobTitle,
    biography,
    name: me.name,
    photoURL: me.photoURL ?? '',
    upload: '',
  });
  const { isDirty } = form.formState;
  const [name, photoURL] = useWatch({ control: form.control, name: ['name', 'photoURL'] });
  useInitials(name, { address: photoURL, set: (address) => form.setValue('photoURL', address) });
  // A file input is emptied by making it anew.
  const [uploadKey, setUploadKey] = useState(0);

  async function store({ upload, ...values }: z.output<typeof schema>): Promise<boolean> {
    try {
      const { address } = await storePicture(upload, 'upload');
      const body = { ...values, photoURL: address || values.photoURL };
      return (await api('PATCH /me', { body })).modifiedCount > 0;
    } catch (error) {
      announceFailure(error);
      throw error;
    }
  }

  async function save(values: z.output<typeof schema>): Promise<void> {
    // The repeat of a save whose answer was lost changes nothing, and is still a success.
    const isChanged = (await store(values)) || isDirty;
    await navigate('/profilePage');
    const text = t('Your profile has been updated successfully.');
    if (isChanged) void announce({ title: t('Profile Update!'), text, duration: 1500 });
    else toast(t('Nothing has changed, so there was nothing to save.'), 'info');
    await refresh();
  }

  function fillWithInitials(): void {
    form.setValue('photoURL', initialsAvatarAddress(name), { shouldValidate: true });
    form.resetField('upload');
    setUploadKey(uploadKey + 1);
  }

  return (
    <KeptForm subject="profile" form={form} onSubmit={save}>
      <div className="flex items-start gap-4">
        <Avatar
          name={name}
          src={isPictureAddress(photoURL) ? photoURL : null}
          size="large"
          className="mt-2"
        />
        <TextField
          label={t('Display Name')}
          autoComplete="name"
          defaultValue={me.name}
          className="grow"
          {...form.register('name')}
        />
      </div>
      <PhotoUrlField
        hint={t('The https address of a picture. An upload takes its place.')}
        defaultValue={me.photoURL ?? ''}
        onUseInitials={fillWithInitials}
        {...form.register('photoURL')}
      />
      <PictureField key={uploadKey} form={form} name="upload" label={t('Or upload a photo')} />
      <BiographyFields register={form.register} stored={me} />
      <div className="mt-1 flex flex-wrap gap-3">
        <SubmitButton className="grow">{t('Update Profile')}</SubmitButton>
        <ButtonLink to="/profilePage" variant="secondary" onClick={() => forgetTyping(me._id, 'profile')}>
          {t('Cancel')}
        </ButtonLink>
      </div>
    </KeptForm>
  );
}
