import { type ReactNode, useState } from 'react';
import { type FieldValues, type Path, useController, type UseFormReturn } from 'react-hook-form';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { FileField } from '#web/ui/form/file-field.tsx';
import { type ChosenPicture, pictureHint } from './chosen-picture.ts';

interface PictureFieldProps<Input extends FieldValues, Output> extends FieldProps {
  form: UseFormReturn<Input, unknown, Output>;
  name: Path<Input>;
  /** Off where the form shows the current picture by itself. */
  showsCurrent?: boolean;
}

/** Holds a `ChosenPicture`: check it with `requiredPicture`, and hand it to `storePicture` on submit. */
export function PictureField<Input extends FieldValues, Output>({
  form,
  name,
  showsCurrent = true,
  hint = pictureHint(),
  ...rest
}: PictureFieldProps<Input, Output>): ReactNode {
  const { field } = useController({ control: form.control, name });
  const value = field.value as ChosenPicture | undefined;
  const [current, setCurrent] = useState('');
  if (typeof value === 'string' && value !== current) setCurrent(value);

  function choose(file: File | undefined): void {
    field.onChange(file ?? current);
    // A file that is too large is named at once, not after the rest is written.
    if (file) void form.trigger(name);
  }

  return (
    <FileField
      {...rest}
      name={name}
      hint={hint}
      current={showsCurrent ? current : null}
      uploaded={typeof value === 'string' ? value : undefined}
      onFile={choose}
    />
  );
}
