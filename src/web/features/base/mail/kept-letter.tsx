import type { ReactNode } from 'react';
import type { KeptLetter } from '#contract/calls/mail.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ButtonLink } from '#web/ui/button.tsx';

export function KeptLetterView({ letter }: { letter: KeptLetter }): ReactNode {
  const dates = useDates();
  const { subject, to, queuedAt, heading, paragraphs, rows, button, footnote } = letter;
  return (
    <article className="grid gap-x-10 gap-y-4 border-t py-6 wrap-anywhere md:grid-cols-[16rem_minmax(0,36rem)]">
      <div className="text-sm">
        <h2 dir="auto" className="font-semibold">
          {subject}
        </h2>
        <p className="mt-1 text-soft">{t('To {address}', { address: to })}</p>
        <time dateTime={queuedAt} className="text-muted">
          {dates.withTime(queuedAt)}
        </time>
      </div>
      <div className="flex flex-col items-start gap-3">
        <p dir="auto" className="headline text-2xl">
          {heading}
        </p>
        {paragraphs.map((text, index) => (
          <p key={index} dir="auto" className="font-serif text-lg leading-snug whitespace-pre-line">
            {text}
          </p>
        ))}
        {rows && (
          <dl className="w-full border-t text-sm">
            {rows.map(({ label, value }) => (
              <div key={label} className="flex justify-between gap-4 border-b py-2">
                <dt className="font-semibold">{label}</dt>
                <dd className="text-end">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {button && (
          <ButtonLink to={button.path} variant="secondary">
            {button.label}
          </ButtonLink>
        )}
        {footnote && <p className="text-sm text-muted">{footnote}</p>}
      </div>
    </article>
  );
}
