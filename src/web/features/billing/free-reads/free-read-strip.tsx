import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { ButtonLink } from '#web/ui/button.tsx';

/** A sentence about free reads, with what can be done about it as its child. */
export function FreeReadStrip({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mt-7 flex min-h-19 flex-wrap items-center justify-between gap-x-6 gap-y-3 border-y py-3 print:hidden">
      <p role="status" className="teaser grow basis-56 text-lg text-ink">
        {text}
      </p>
      {children}
    </div>
  );
}

/** For a visitor, since only an account's reads can be counted. */
export function FreeReadInvitation({ limit, from }: { limit: number; from: string }): ReactNode {
  return (
    <FreeReadStrip
      text={t(
        'With a free account you can read {limit, plural, one {# premium article} other {# premium articles}} a month.',
        { limit },
      )}
    >
      <ButtonLink to={remembering('/signUp', from)} variant="secondary" className="max-sm:w-full">
        {t('Create a free account')}
      </ButtonLink>
    </FreeReadStrip>
  );
}
