import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { BadItem } from '../run.ts';

const text = z.string().catch('');
const id = z.union([z.string(), z.number().transform(String)]);
const values = z.record(z.string(), text);
const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

/** What any block's comment may say that its HTML does not. */
const blockSettings = z.object({
  id: optional(id),
  ids: optional(z.array(id)),
  ref: optional(id),
  url: text,
  href: text,
  src: text,
  feedURL: text,
  alt: text,
  align: text,
  backgroundType: text,
  label: text,
  title: text,
  artist: text,
  language: text,
  latex: text,
  linkTo: text,
  /** For a reusable block, what this post says in its place, by the name of each part. */
  content: optional(z.record(z.string(), values)),
  metadata: optional(
    z.object({
      name: text,
      blockVisibility: z.unknown().optional(),
      bindings: optional(z.record(z.string(), z.object({ source: text, args: optional(values) }))),
    }),
  ),
});

export interface Block {
  /** Without `core/`. */
  name: string;
  settings: z.infer<typeof blockSettings>;
  content: (Block | string)[];
}

const delimiter = /<!--\s+(\/?)wp:([a-z][\w/-]*)\s([^]*?)(?:-->|$)/g;
const noSettings = blockSettings.parse({});
const deepestNesting = 200;

/** The block editor marks each block with comments, around the HTML that it has saved for it, if any. */
export function readBlocks(html: string): Block['content'] {
  const top: Block['content'] = [];
  const open: Block[] = [];
  let position = 0;
  for (const { 0: comment, 1: closes, 2: name = '', 3: rest = '', index } of html.matchAll(delimiter)) {
    const siblings = open.at(-1)?.content ?? top;
    siblings.push(html.slice(position, index));
    position = index + comment.length;
    if (closes) {
      open.pop();
      continue;
    }
    const block = { name: name.replace(/^core\//, ''), settings: settingsIn(rest), content: [] };
    siblings.push(block);
    if (!rest.endsWith('/') && open.push(block) > deepestNesting)
      throw new BadItem(t('its markup is nested more than {deepestNesting} deep', { deepestNesting }));
  }
  (open.at(-1)?.content ?? top).push(html.slice(position));
  return top;
}

function settingsIn(comment: string): Block['settings'] {
  if (!comment.includes('{')) return noSettings;
  try {
    return blockSettings.parse(JSON.parse(comment.replace(/\/$/, '')));
  } catch {
    // WordPress too shows such a block as it was saved.
    return noSettings;
  }
}
