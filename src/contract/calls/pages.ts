import { z } from 'zod';
import { linked } from '../blocks/linked.ts';
import type { Calls } from '../call.ts';
import { asSeen, deleted, modified, optionalText, requiredText, storableText, versioned } from '../fields.ts';
import { footerColumns } from '../footer.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';

export const footerPage = z.object({
  slug: z.string(),
  title: z.string(),
  column: z.enum(footerColumns).nullable(),
});

const pageWithText = footerPage.extend({
  text: z.string().describe('Plain text; line breaks part paragraphs.'),
  html: z.string().nullable().describe('Sanitised. A change to `text` alone drops it.'),
  isDraft: z.boolean().describe('Imported, and not public until it is saved.'),
  ...versioned.shape,
});

export type SitePage = z.output<typeof pageWithText>;

export const pageForm = z.object({
  title: requiredText(msg('Title'), limits.name),
  text: optionalText(msg('Text'), limits.text).describe('An empty page is not shown.'),
  html: z
    .string({ error: () => t('Text must be HTML') })
    .optional()
    .describe('Formatted text, which then takes the place of `text`.'),
});

export const newPageForm = z.object({
  title: pageForm.shape.title,
  slug: optionalText(msg('Slug'), limits.slug).optional().describe('Made from the title if left out.'),
});

const slugParams = z.object({ slug: z.string().overwrite(storableText) });

export const pageCalls = {
  'GET /pages': {
    summary: 'Every page, empty ones and drafts too',
    access: 'pages.edit',
    answer: z.array(pageWithText),
  },
  'POST /pages': {
    summary: 'Add an empty page, which is public once it is written',
    access: 'pages.edit',
    creates: true,
    body: newPageForm,
    answer: z.object({ slug: z.string() }),
  },
  'GET /pages/:slug': {
    summary: 'A page that has text',
    access: 'anyone',
    params: slugParams,
    answer: pageWithText.extend({ linked: linked.optional() }),
  },
  'PUT /pages/:slug': {
    summary: 'Write a page, and make it public',
    access: 'pages.edit',
    params: slugParams,
    body: pageForm.extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
  'DELETE /pages/:slug': {
    summary: 'Delete a page',
    access: 'pages.edit',
    params: slugParams,
    answer: deleted,
  },
} as const satisfies Calls;
