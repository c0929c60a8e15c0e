import { decodeHTML } from 'entities';
import { z } from 'zod';
import type { Card } from '../card-markup.ts';

const words = z.union([z.string(), z.number()]).transform(String).catch('');
const remark = z.object({ body: words, name: words }).optional().catch(undefined);

function allWords<const Name extends string>(...names: Name[]): Record<Name, typeof words> {
  return Object.fromEntries(names.map((name) => [name, words])) as Record<Name, typeof words>;
}

const cardData = z.object({
  ...allWords('id', 'url', 'targetUrl', 'fullEmbedUrl', 'canonical_url', 'base_url', 'src', 'mediaUploadId'),
  ...allWords('title', 'name', 'caption', 'truncated_body_text', 'hero_text', 'publication_name'),
  ...allWords('full_text', 'username', 'author', 'author_name', 'instagram_id', 'symbol'),
  ...allWords('videoId', 'videoKey', 'startTime', 'endTime'),
  ...allWords('cover_image', 'thumbnail_url', 'imageSize', 'persistentExpression'),
  photos: z.array(z.object({ img_url: words })).catch([]),
  quoted_tweet: z.object({ full_text: words, username: words }).optional().catch(undefined),
  comment: remark,
  communityPost: remark,
  gallery: z
    .object({ images: z.array(z.object({ src: words })), caption: words, alt: words })
    .optional()
    .catch(undefined),
});

/** Many cards are empty elements that Substack fills from this attribute. Some have it escaped twice. */
export function dataOf(card: Card): z.infer<typeof cardData> {
  const json = card.attribs['data-attrs'] ?? '{}';
  try {
    return cardData.parse(JSON.parse(json.startsWith('{&') ? decodeHTML(json) : json));
  } catch {
    return cardData.parse({});
  }
}
