import type { ReactNode } from 'react';
import { correctionsPath } from '#contract/addresses.ts';
import type { Correction } from '#contract/calls/articles.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';

interface CorrectionsProps {
  corrections: Correction[];
}

export function CorrectionNotes({ corrections }: CorrectionsProps): ReactNode {
  const dates = useDates();
  if (corrections.length === 0) return null;
  return (
    <section
      id="corrections"
      aria-labelledby="corrections-heading"
      className="max-w-[39rem] scroll-mt-24 space-y-2 border-t pt-4"
    >
      <h2 id="corrections-heading" className="eyebrow text-muted">
        {t('{count, plural, one {Correction} other {Corrections}}', { count: corrections.length })}
      </h2>
      {corrections.map(({ _id, text, at }) => (
        <p key={_id} className="font-serif text-lg leading-snug whitespace-pre-line text-soft wrap-anywhere">
          <time dateTime={at} className="font-semibold">
            {dates.long(at)}
          </time>
          : <bdi>{text}</bdi>
        </p>
      ))}
      <a
        href={prefixed(correctionsPath)}
        className="link inline-flex min-h-11 items-center text-sm print:hidden"
      >
        {t('All corrections')}
      </a>
    </section>
  );
}

/** Stands in the byline, so that nobody has to reach the end to learn of a correction. */
export function CorrectionPointer({ corrections }: CorrectionsProps): ReactNode {
  const dates = useDates();
  const latest = corrections.at(-1);
  if (!latest) return null;
  return (
    <a
      href="#corrections"
      className="small-print inline-block py-1 underline underline-offset-2 hover:text-ink"
    >
      {t('Corrected {date}', { date: dates.short(latest.at) })}
    </a>
  );
}
