import { FileImage, ImagePlus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { t } from '#contract/messages.ts';
import { Picture } from '../picture.tsx';
import { Field, type FieldProps, splitField } from './field.tsx';

type FileFieldProps = FieldProps &
  Omit<ComponentProps<'input'>, 'value'> & {
    /** The address of the picture that is shown until another is chosen. */
    current?: string | null;
    /** The chosen file's address once it is uploaded. Most browsers cannot show a HEIC file itself. */
    uploaded?: string;
    onFile?: (file: File | undefined) => void;
  };

interface Chosen {
  name: string;
  preview: string;
}

/** Chooses a picture, by click or by drop, and previews it. */
export function FileField({ current, uploaded, onFile, onChange, ...props }: FileFieldProps): ReactNode {
  const [field, control] = splitField(props);
  const [chosen, setChosen] = useState<Chosen>();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const preview = chosen ? uploaded || chosen.preview : current;

  useEffect(() => {
    if (!chosen) return;
    const form = frame?.closest('form');
    const forget = (): void => setChosen(undefined);
    form?.addEventListener('reset', forget);
    return () => {
      form?.removeEventListener('reset', forget);
      URL.revokeObjectURL(chosen.preview);
    };
  }, [chosen, frame]);

  return (
    <Field {...field}>
      {(wiring) => (
        <div
          ref={setFrame}
          className="relative flex items-center gap-4 rounded-xs border border-dashed border-edge bg-raised p-3 outline-accent hover:border-ink has-focus-visible:outline-2 has-aria-invalid:border-danger"
        >
          <div className="grid aspect-3/2 w-24 flex-none place-items-center bg-wash text-muted sm:w-32">
            {preview ? (
              <Picture
                src={preview}
                alt={t('Preview')}
                ratio="3/2"
                fit="contain"
                sizes="128px"
                fallback={chosen && <FileImage />}
              />
            ) : (
              <ImagePlus />
            )}
          </div>
          <p className="min-w-0 text-sm">
            <span className="link font-semibold">
              {preview ? t('Choose another picture') : t('Choose a picture')}
            </span>
            <span className="small-print mt-1 line-clamp-2">{chosen?.name ?? t('or drop one here')}</span>
          </p>
          <input
            type="file"
            accept="image/*,.heic,.heif"
            className="covering-input"
            onChange={(event) => {
              const file = event.target.files?.[0];
              setChosen(file && { name: file.name, preview: URL.createObjectURL(file) });
              onFile?.(file);
              onChange?.(event);
            }}
            {...control}
            {...wiring}
          />
        </div>
      )}
    </Field>
  );
}
