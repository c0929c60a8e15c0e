import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import type { Exits } from './selection.ts';
import { useDeskRefresh } from './use-desk-list.ts';
import { useReport } from './use-report.ts';

interface DecisionFormProps<Input extends FieldValues, Output> extends Exits {
  form: UseFormReturn<Input, unknown, Output>;
  /** Carries the decision out, and gives the words that report it. */
  decide: (values: Output) => Promise<{ title: string; text: string } | undefined>;
  submitLabel: string;
  variant?: ButtonLook['variant'];
  children: ReactNode;
}

/** Fields for a decision that another editor, or a new version, may overtake. */
export function DecisionForm<Input extends FieldValues, Output>(
  props: DecisionFormProps<Input, Output>,
): ReactNode {
  const { form, decide, submitLabel, variant, onDone, onCancel, onReread, children } = props;
  const refresh = useDeskRefresh();
  const report = useReport();
  const [isStale, setStale] = useState(false);

  async function submit(values: Output): Promise<void> {
    const outcome = await decide(values).catch(explainConflict);
    onDone();
    await refresh();
    if (outcome) report(outcome.title, outcome.text);
  }

  async function explainConflict(error: unknown): Promise<never> {
    if (!isOvertaken(error)) throw error;
    setStale(error.code === 'stale-version');
    await refresh();
    throw new Error(joinSentences(error.message, t('Nothing was done.')));
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.requestSubmit();
      }}
    >
      {children}
      <div className="flex flex-wrap justify-end gap-3">
        <Button variant="secondary" onClick={onCancel}>
          {t('Cancel')}
        </Button>
        {isStale ? (
          <Button key="reread" autoFocus onClick={onReread}>
            {t('Read the new version')}
          </Button>
        ) : (
          <SubmitButton
            variant={variant}
            // verbatim: ARIA's names of keys
            aria-keyshortcuts="Control+Enter Meta+Enter"
          >
            {submitLabel}
          </SubmitButton>
        )}
      </div>
    </Form>
  );
}
