import type { ImportReport } from '#contract/import-report.ts';
import { t } from '#contract/messages.ts';

type Outcome = 'created' | 'updated' | 'skipped';

export interface Tally {
  count: (outcome: Outcome, kind: string, amount?: number) => void;
  /** Skipped for the everyday reason, which the report gives once. */
  countUnchanged: (kind: string) => void;
  warn: (place: string, ...warnings: string[]) => void;
  /** For what would otherwise be said of thousands of items: only the first place is named. */
  warnOnce: (place: string, warning: string) => void;
  report: () => ImportReport;
}

const mostWarnings = 1000;

export function createTally(): Tally {
  const counts: Record<Outcome, Record<string, number>> = { created: {}, updated: {}, skipped: {} };
  const warnings: string[] = [];
  const repeated = new Map<string, { place: string; others: number }>();
  let unlisted = 0;
  let unchanged = 0;

  function count(outcome: Outcome, kind: string, amount = 1): void {
    if (amount > 0) counts[outcome][kind] = (counts[outcome][kind] ?? 0) + amount;
  }

  return {
    count,
    countUnchanged(kind) {
      unchanged++;
      count('skipped', kind);
    },
    warn(place, ...given) {
      for (const warning of given) {
        if (warnings.length < mostWarnings) warnings.push(`${place}: ${warning}`);
        else unlisted++;
      }
    },
    warnOnce(place, warning) {
      const first = repeated.get(warning);
      if (first) first.others++;
      else repeated.set(warning, { place, others: 0 });
    },
    report: () => ({
      ...counts,
      warnings: [
        ...warnings,
        ...(unlisted > 0 ? [t('{unlisted, number} more warnings are not listed.', { unlisted })] : []),
        ...[...repeated].map(([warning, { place, others }]) =>
          others > 0
            ? t('{place} and {others, number} more: {warning}', { place, others, warning })
            : `${place}: ${warning}`,
        ),
        ...(unchanged > 0
          ? [t('Skipped because they are here already: {unchanged, number}.', { unchanged })]
          : []),
      ],
    }),
  };
}
