import { isPlayable, mediaTypeAt } from '#contract/blocks/file-figure.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { blocksIn, blocksOf } from '#contract/blocks/tree.ts';
import { parseFileAddress } from '#contract/files.ts';
import { element, type Xml } from './xml.ts';

/** One for each sound in `html`, which must be no more than a visitor may read. */
export function enclosuresOf(html: string | null, publicUrl: string): Xml[] {
  if (!html?.includes(' data-block="audio"')) return [];
  const sounds = blocksIn(blocksOf(parseOnServer(html))).flatMap((block) =>
    block.kind === 'audio' && isPlayable(block.facts.href) ? block.facts : [],
  );
  return [...new Map(sounds.map(({ href, label }) => [href, label]))].map(([href, title]) => {
    const [type, size] = [mediaTypeAt(href), parseFileAddress(href)?.size];
    return element('link', null, {
      rel: 'enclosure',
      href: new URL(href, publicUrl).href,
      title,
      ...(type && { type }),
      ...(size && { length: String(size) }),
    });
  });
}
