import { t } from '#contract/messages.ts';

/** Words for whatever was thrown. */
export function failureMessage(failure: unknown): string {
  return failure instanceof Error && failure.message
    ? failure.message
    : t('Something went wrong. Please try again.');
}
