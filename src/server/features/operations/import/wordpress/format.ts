import { wordsOf } from '../tidy-html.ts';
import { itemOrLeftOut, placeOf } from '../bad-item.ts';
import { t } from '#contract/messages.ts';
import type { Format, Item, ReadingOptions } from '../items.ts';
import { headOf } from '../read-text.ts';
import type { SourceFile } from '../source.ts';
import { childrenNamed, childText, readChannel, type XmlElement } from './read-channel.ts';
import { storyOf } from './story.ts';
import { type Blog, surveyBlogs } from './survey.ts';

const signature = /<rss\s[^>]*wordpress\.org\/export\/|<wp:wxr_version>|<!DOCTYPE rss\s*\[/;

/** WordPress eXtended RSS, versions 1.0 to 1.2. */
export const wordpress: Format = {
  name: 'WordPress',

  async recognise(files) {
    const recognised: SourceFile[] = [];
    for (const file of files) {
      if (signature.test(await headOf(file))) recognised.push(file);
    }
    return recognised;
  },

  async *read(files, options) {
    for (const [file, blog] of await surveyBlogs(files)) {
      const damagedLines: number[] = [];
      for await (const element of readChannel(file, (line) => damagedLines.push(line))) {
        if (element.name === 'item')
          yield* itemsOf(
            element,
            t('{path}, line {line}', { path: file.path, line: element.line }),
            blog,
            options,
          );
      }
      if (damagedLines.length === 0) continue;
      const warnings = [t('Control characters were dropped, here and wherever else they stood.')];
      yield {
        kind: 'remark',
        place: t('{path}, line {line}', { path: file.path, line: damagedLines[0] ?? 0 }),
        warnings,
      };
    }
  },
};

function* itemsOf(item: XmlElement, place: string, blog: Blog, options: ReadingOptions): Generator<Item> {
  const type = childText(item, 'wp:post_type');
  if (type === 'attachment' || type === 'guest-author' || type === 'wp_block') return;
  if (type === 'nav_menu_item') yield { kind: 'skipped', counted: 'menuItems', place };
  else if (type !== 'post' && type !== 'page') {
    const isMachinery = /^(?:wp_|acf-|custom_css|revision|oembed_cache|customize_changeset)/.test(type);
    const fault = type ? t('its type is “{type}”, not post or page', { type }) : t('it names no post type');
    yield {
      kind: 'skipped',
      counted: 'otherItems',
      place,
      warnings: isMachinery ? [] : [t('Skipped: {cause}.', { cause: fault })],
    };
  } else if (['trash', 'auto-draft'].includes(childText(item, 'wp:status'))) {
    yield { kind: 'skipped', counted: 'binnedItems', place };
  } else {
    const named = placeOf({ place, title: wordsOf(childText(item, 'title')) });
    const story = itemOrLeftOut(named, type === 'page' ? 'pages' : 'articles', () =>
      storyOf(item, place, blog, options),
    );
    yield story;
    if (story.kind !== 'skipped') return;
    yield* childrenNamed(item, 'wp:comment').map((): Item => ({
      kind: 'skipped',
      counted: 'comments',
      place,
    }));
  }
}
