import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { articlesCsv } from './csv/articles-csv.ts';
import { ghostMembers, readersCsv, substackSubscribers } from './csv/readers-csv.ts';
import { ghostContent } from './ghost/ghost-content.ts';
import type { Format, Item, ReadingOptions } from './items.ts';
import type { Source } from './source.ts';
import { substackPosts } from './substack/substack-posts.ts';
import { wordpress } from './wordpress/format.ts';

/** A file belongs to the first format that recognises it, so the most general comes last. */
const formats: Format[] = [
  wordpress,
  ghostContent,
  substackPosts,
  articlesCsv,
  ghostMembers,
  substackSubscribers,
  readersCsv,
];

/** The items of every file that some format recognises. An archive may mix formats. */
export async function* readItems({ name, files }: Source, options: ReadingOptions): AsyncGenerator<Item> {
  let unclaimed = files;
  for (const format of formats) {
    const recognised = new Set(await format.recognise(unclaimed));
    if (recognised.size === 0) continue;
    unclaimed = unclaimed.filter((file) => !recognised.has(file));
    yield* format.read([...recognised], options, files);
  }
  if (unclaimed.length < files.length) return;
  if (files.every(({ size }) => size === 0)) throw new OperatorError(t('{name} is empty.', { name }));
  throw new OperatorError(
    t(
      '{name} is in no format that can be imported: an export of WordPress, Ghost, Substack or Broadsheet, or a CSV with the columns title and body, or email.',
      { name },
    ),
  );
}
