import { type ComponentProps, type MouseEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldValues } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { Form } from '#web/ui/form/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { IsSameEntry } from './merge-edits.ts';
import { LeavingContext } from './unsaved-changes.tsx';
import { useKeptTyping } from './use-kept-typing.ts';

type KeptFormProps<Input extends FieldValues, Output> = ComponentProps<typeof Form<Input, Output>> & {
  /** Names the form and what it is about, as in `review ID`. */
  subject: string;
  isSameEntry?: IsSameEntry;
};

/** A `Form` whose typing outlives its dialog, a reload and the session. Never for a password or a code. */
export function KeptForm<Input extends FieldValues, Output>({
  subject,
  isSameEntry,
  form,
  onSubmit,
  children,
  ...rest
}: KeptFormProps<Input, Output>): ReactNode {
  const { restored, forget } = useKeptTyping(form, subject, isSameEntry);
  // A file input is emptied only by making it anew.
  const [fieldsKey, setFieldsKey] = useState(0);

  function discard({ currentTarget: { form: element } }: MouseEvent<HTMLButtonElement>): void {
    flushSync(() => {
      form.reset(undefined, { keepFieldsRef: true });
      forget();
      setFieldsKey(fieldsKey + 1);
    });
    focusField(element);
  }

  const action = (
    <Button ref={passFocusOn} variant="text" size="small" onClick={discard}>
      {t('Discard')}
    </Button>
  );
  return (
    <Form form={form} onSubmit={(...sent) => onSubmit(...sent).then(forget)} {...rest}>
      {restored && (
        <Notice kind={restored.clashes ? 'pending' : 'info'} action={action}>
          {restored.clashes
            ? t('Your unsent changes are back. They would replace something that has been saved since.')
            : t('Your unsent changes are back.')}
        </Notice>
      )}
      <LeavingContext key={fieldsKey} value={forget}>
        {children}
      </LeavingContext>
    </Form>
  );
}

/** A dialog would open on its first button, where one key discards everything. */
function passFocusOn(discard: HTMLButtonElement | null): void {
  if (discard?.closest('[role=dialog]')) focusField(discard.form);
}

function focusField(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('input:not([type=hidden], [type=radio]), select, textarea')?.focus();
}
