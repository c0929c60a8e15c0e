import type { Editor } from '@tiptap/core';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { type FieldValues, type Path, useController, type UseFormReturn } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { type FieldProps, useField } from '#web/ui/form/field.tsx';
import type { BodyControl } from './body-control.ts';
import { PlainBody } from './plain-body.tsx';
import type { RichBody } from './rich-body.tsx';

interface BodyFieldProps<Input extends FieldValues, Output> extends Omit<FieldProps, 'hideLabel'> {
  form: UseFormReturn<Input, unknown, Output>;
  name: Path<Input>;
  /** Adds the tool that places the paywall's cut. */
  offersCut?: boolean;
  /** The text stands as it will be read, with no label or toolbar. Its tools come up at the caret. */
  isPage?: boolean;
  placeholder?: string;
  /** Gets the editor as it opens, and undefined as it closes. */
  onOpen?: (editor: Editor | undefined) => void;
}

type Script = 'loading' | 'failed' | { Body: typeof RichBody; takesFocus: boolean };

/** An article's text as HTML. A plain box stands in until the editor's script arrives, or if it never does. */
export function BodyField<Input extends FieldValues, Output>({
  form,
  label,
  className,
  offersCut = false,
  isPage = false,
  placeholder = isPage ? t('Write the story, or type / for a block…') : t('Write the story here…'),
  onOpen,
  ...rest
}: BodyFieldProps<Input, Output>): ReactNode {
  const { field } = useController({ control: form.control, name: rest.name });
  const { onChange, onBlur } = field;
  const { wiring, notes } = useField(rest);
  const { id } = wiring;
  const script = useEditorScript(id);
  const control: BodyControl = {
    value: typeof field.value === 'string' ? field.value : '',
    placeholder,
    onChange,
    onBlur,
    attributes: { ...wiring, 'aria-labelledby': `${id}-label` },
  };

  return (
    <div data-body className={className}>
      <p id={`${id}-label`} className={isPage ? 'sr-only' : 'mb-1.5 font-sans text-sm font-semibold'}>
        {label}
      </p>
      {/* A form shows the server's complaint only at a field that it finds by name. */}
      <input type="hidden" name={rest.name} />
      {typeof script === 'string' ? (
        <PlainBody {...control} hasFailed={script === 'failed'} isPage={isPage} />
      ) : (
        <script.Body {...control} takesFocus={script.takesFocus} {...{ offersCut, isPage, onOpen }} />
      )}
      {notes}
    </div>
  );
}

/** The box that takes the text. A form's own `setFocus` comes too late for the next key of a fast typist. */
export function bodyBox(): HTMLElement | null {
  return document.querySelector('[data-body] :is([role=textbox], textarea)');
}

function useEditorScript(boxId: string): Script {
  const [script, setScript] = useState<Script>('loading');
  useEffect(() => {
    import('./rich-body.tsx')
      .then(({ RichBody }) => {
        // At once, or someone who steps into the plain box before the next render would type into nothing.
        flushSync(() => setScript({ Body: RichBody, takesFocus: document.activeElement?.id === boxId }));
      })
      .catch(() => setScript('failed'));
  }, [boxId]);
  return script;
}
