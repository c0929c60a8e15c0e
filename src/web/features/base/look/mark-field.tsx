import { type ReactNode, useEffect } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import type { Mark } from '#contract/look.ts';
import { type ChosenPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { RemovablePictureField } from '#web/features/base/pictures/removable-picture-field.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { drawSvg } from './draw-svg.ts';
import type { LookValues } from './look-values.ts';

interface MarkFieldProps {
  form: UseFormReturn<LookValues>;
  name: Mark;
  label: string;
  removeLabel: string;
  hint: string;
  className?: string;
}

/** A logo or an icon. It is uploaded as soon as it is chosen, so that the preview can show it. */
export function MarkField(props: MarkFieldProps): ReactNode {
  const { form, name } = props;
  const chosen = useWatch({ control: form.control, name });

  useEffect(() => {
    if (typeof chosen === 'string') return;
    const isStillChosen = (): boolean => form.getValues(name) === chosen;
    storeMark(chosen, name).then(
      (address) =>
        isStillChosen() && form.setValue(name, address, { shouldDirty: true, shouldValidate: true }),
      (failure: unknown) => isStillChosen() && form.setError(name, { message: failureMessage(failure) }),
    );
  }, [chosen, form, name]);

  return <RemovablePictureField {...props} />;
}

const drawn = new WeakMap<File, Promise<File>>();

/** Gives its address. A file is drawn and uploaded once, however often it is asked for. */
export async function storeMark(picture: ChosenPicture, name: Mark): Promise<string> {
  if (typeof picture === 'string' || picture.type !== 'image/svg+xml')
    return (await storePicture(picture, name)).address;
  const drawing = drawn.get(picture) ?? drawSvg(picture);
  drawn.set(picture, drawing);
  return (await storePicture(await drawing, name)).address;
}
