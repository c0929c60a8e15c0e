import { Command, Option } from 'commander';
import { encodingsInWords } from '#contract/encodings.ts';
import { type ImportReport, warningsOf } from '#contract/import-report.ts';
import type { ImportOptions } from '#server/features/operations/import/run-import.ts';
import { dataOption, type Flags, withSite } from './open-site.ts';
import { showProgress } from './show-progress.ts';
import { withUntouchedSite } from './untouched-site.ts';

type ImportFlags = Flags &
  Pick<ImportOptions, 'media' | 'dryRun' | 'dateOrder' | 'oldSite' | 'encoding'> & { json?: boolean };

export function importCommand(): Command {
  return new Command('import')
    .description(
      'Import an export of WordPress, Ghost, Substack or Broadsheet, or a CSV of articles or readers.',
    )
    .argument('<file>', 'the export: a file, folder, zip or gzip')
    .addOption(dataOption())
    .option('--media <dir>', "the old site's pictures and files, such as wp-content/uploads")
    .option('--dry-run', 'report what would happen, and write nothing')
    .option('--json', 'print the report as JSON')
    .option('--old-site <address>', "the old site's address, if the export does not hold it")
    .option('--encoding <name>', 'the encoding of its text, such as windows-1250; otherwise it is detected')
    .addOption(
      new Option('--date-order <order>', 'how to read dates such as 01/02/2024').choices(['dmy', 'mdy']),
    )
    .action((path: string, flags: ImportFlags) =>
      (flags.dryRun ? withUntouchedSite : withSite)(flags, async (platform) => {
        const { runImport } = await import('#server/features/operations/import/run-import.ts');
        const progress = showProgress();
        const report = await runImport(platform, { ...flags, path, onProgress: progress.show }).finally(
          progress.end,
        );
        console.log(flags.json ? asJson(report) : inWords(report, flags.dryRun));
      }),
    );
}

/** A script can count on the four main kinds being there. */
function asJson({ created, updated, skipped, ...rest }: ImportReport): string {
  const none = { articles: 0, pages: 0, users: 0, pictures: 0 };
  const counts = Object.entries({ created, updated, skipped }).map(([outcome, kinds]) => [
    outcome,
    { ...none, ...kinds },
  ]);
  return JSON.stringify({ ...Object.fromEntries(counts), ...rest }, null, 2);
}

function inWords(report: ImportReport, isDry = false): string {
  const { created, updated, skipped, warnings, dropped = [], encodings } = report;
  const isShortened = dropped.some((loss) => warningsOf(loss).length < loss.count);
  return [
    // A title must not be able to steer the terminal.
    ...warnings.map((warning) => warning.replace(/\p{Cc}/gu, ' ')),
    ...(isShortened ? ['Run it again with --json to have every one of them named.'] : []),
    ...(warnings.length > 0 ? [''] : []),
    ...(isDry ? ['This was a dry run, and nothing was written. The import would report:'] : []),
    `Created: ${listed(created)}`,
    `Updated: ${listed(updated)}`,
    `Skipped: ${listed(skipped)}`,
    `Read as: ${encodingsInWords(encodings)}`,
  ].join('\n');
}

function listed(counts: Record<string, number>): string {
  const parts = Object.entries(counts).map(([kind, count]) => {
    const words = kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return `${count.toLocaleString('en')} ${count === 1 ? words.replace(/(?<=ss)es$|s$/, '') : words}`;
  });
  return parts.join(', ') || 'nothing';
}
