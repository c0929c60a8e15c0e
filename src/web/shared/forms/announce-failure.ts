import { t } from '#contract/messages.ts';
import { refusalOf } from '#web/api/api.ts';
import { failureMessage } from '#web/ui/failure-message.ts';
import { announce } from '#web/ui/popups.ts';

/** A refused session leads to another page, which explains itself and must not open under a popup. */
export function announceFailure(error: unknown, text = failureMessage(error)): void {
  if (!refusalOf(error)) void announce({ title: t('Error!'), text, kind: 'error' });
}
