import { type ComponentProps, type ReactNode, useReducer } from 'react';
import { type FieldValues, type PathValue, type Path, useWatch } from 'react-hook-form';
import { Button } from '#web/ui/button.tsx';
import { PictureField } from './picture-field.tsx';

/** A `PictureField` for a picture that can also be left out. */
export function RemovablePictureField<Input extends FieldValues, Output>({
  removeLabel,
  ...props
}: ComponentProps<typeof PictureField<Input, Output>> & { removeLabel: string }): ReactNode {
  const { form, name } = props;
  const picture: unknown = useWatch({ control: form.control, name });
  const [removals, countRemoval] = useReducer((count: number) => count + 1, 0);

  function remove(): void {
    form.setValue(name, '' as PathValue<Input, Path<Input>>, { shouldDirty: true });
    countRemoval();
  }

  // A new key empties the file input and its preview; as a row, the frame takes the focus from the button.
  return (
    <div data-row>
      <PictureField key={removals} {...props} />
      {picture !== '' && (
        <Button variant="text" size="small" onClick={remove}>
          {removeLabel}
        </Button>
      )}
    </div>
  );
}
