import { setImmediate as nextTurn } from 'node:timers/promises';
import { openPictures } from '#server/features/base/pictures/open-pictures.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type CommentedStory, commentImporter } from './import-comments.ts';
import { fileImporter } from './import-files.ts';
import { openFiling } from './import-filing.ts';
import { peopleImporter } from './import-people.ts';
import { pictureImporter } from './import-pictures.ts';
import type { Item, Reader } from './items.ts';
import { type Plan, storyPlanner } from './plan-story.ts';
import type { Run } from './run.ts';
import type { SourceFile } from './source.ts';
import { storeStories } from './store-stories.ts';

/** A running site's writes wait for each batch, and on SQLite its readers wait behind those. */
const batch = { items: 50, characters: 400_000 };

export async function importItems(
  platform: Platform,
  run: Run,
  { items, files }: { items: AsyncIterable<Item>; files: SourceFile[] },
  onProgress: (done: number) => void,
): Promise<void> {
  const people = peopleImporter(run);
  const site = await readSettings(run.db);
  const filing = openFiling(run, site);
  const pictures = pictureImporter(run, openPictures(platform).store, files);
  const planStory = storyPlanner(run, {
    people,
    filing,
    pictures,
    files: fileImporter(run, platform, files),
    embedHosts: site.embedHosts,
  });
  const importComments = commentImporter(run, site.comments.isOn);
  const commented: CommentedStory[] = [];
  const plans: Plan[] = [];
  const readers: Reader[] = [];
  let characters = 0;
  let done = 0;

  async function store(): Promise<void> {
    await people.importReaders(readers.splice(0));
    const planned = plans.splice(0);
    characters = 0;
    if (planned.length > 0) {
      await run.write(async (tx) => {
        await filing.storeNewTags(tx);
        await storeStories(tx, planned, run.act);
      });
    }
    await importComments(commented.splice(0));
  }

  for await (const item of items) {
    run.signal?.throwIfAborted();
    if (item.kind === 'skipped' || item.kind === 'remark') {
      if (item.kind === 'skipped') run.tally.count('skipped', item.counted);
      run.tally.warn(item.place, ...(item.warnings ?? []));
      continue;
    }
    if (item.kind === 'reader') readers.push(item);
    else {
      const plan = await planStory(item);
      if (plan) plans.push(plan);
      if (item.comments?.length) commented.push({ story: item, isPlanned: plan !== undefined });
      for (const { html } of [item, ...(item.comments ?? [])]) characters += html.length;
    }
    if (plans.length + readers.length >= batch.items || characters >= batch.characters) await store();
    onProgress(++done);
    await nextTurn();
  }
  await store();
}
