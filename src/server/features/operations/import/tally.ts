import { storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { type Dropped, type ImportReport, warningsOf } from '#contract/import-report.ts';
import { t } from '#contract/messages.ts';
import type { Loss } from './items.ts';

type Outcome = 'created' | 'updated' | 'skipped';

export interface Tally {
  count: (outcome: Outcome, kind: string, amount?: number) => void;
  /** Skipped for the everyday reason, which the report gives once. */
  countUnchanged: (kind: string, amount?: number) => void;
  /** Updated only because this release keeps more than the one that brought it. */
  countUpgraded: (kind: string) => void;
  /** Each is named with its story, however many there are. */
  drop: (place: string, losses: Loss[]) => void;
  warn: (place: string, ...warnings: string[]) => void;
  /** For what would otherwise be said of thousands of items: only the first place is named. */
  warnOnce: (place: string, warning: string) => void;
  report: () => ImportReport;
}

const mostWarnings = 1000;
const longestDetail = 200;

export function createTally(): Tally {
  const counts: Record<Outcome, Record<string, number>> = { created: {}, updated: {}, skipped: {} };
  const warnings: string[] = [];
  const repeated = new Map<string, { place: string; others: number }>();
  /** By cause, and then by place. */
  const losses = new Map<string, Map<string, Set<string>>>();
  let upgraded = 0;
  let unlisted = 0;
  let unchanged = 0;

  function count(outcome: Outcome, kind: string, amount = 1): void {
    if (amount > 0) counts[outcome][kind] = (counts[outcome][kind] ?? 0) + amount;
  }

  function dropped(): Dropped[] {
    return [...losses].map(([cause, places]) => ({
      cause,
      count: places.size,
      stories: [...places].map(([place, details]) => ({ place, details: [...details] })),
    }));
  }

  return {
    count,
    countUpgraded(kind) {
      upgraded++;
      count('updated', kind);
    },
    drop(place, given) {
      for (const { cause, detail = '' } of given) {
        const places = losses.get(cause) ?? new Map<string, Set<string>>();
        const details = places.get(place) ?? new Set();
        // Copies, since a slice of a string keeps the whole of it in memory.
        if (detail) details.add(structuredClone(cutToLength(storableText(detail), longestDetail)));
        losses.set(cause, places.set(structuredClone(place), details));
      }
    },
    countUnchanged(kind, amount = 1) {
      unchanged += amount;
      count('skipped', kind, amount);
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
      ...(losses.size > 0 && { dropped: dropped() }),
      warnings: [
        ...dropped().flatMap(warningsOf),
        ...warnings,
        ...(unlisted > 0 ? [t('{unlisted, number} more warnings are not listed.', { unlisted })] : []),
        ...[...repeated].map(([warning, { place, others }]) =>
          others > 0
            ? t('{place} and {others, number} more: {warning}', { place, others, warning })
            : `${place}: ${warning}`,
        ),
        ...(upgraded > 0
          ? [t('Upgraded with what an earlier release left out: {upgraded, number}.', { upgraded })]
          : []),
        ...(unchanged > 0
          ? [t('Skipped because they are here already: {unchanged, number}.', { unchanged })]
          : []),
      ],
    }),
  };
}
