import { z } from 'zod';
import type { Calls } from '../call.ts';
import { asSeen, idParams, instant, modified, optionalText, timeField, versioned } from '../fields.ts';
import { blockList, frontBlock } from '../front/blocks.ts';
import { storyForms } from '../front/forms.ts';
import { frontFacts } from '../front/on-every-page.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { articleCard, articleStatus } from './articles.ts';

const whichFront = z.object({
  section: optionalText(msg('Section'), limits.name)
    .default('')
    .describe('A tag’s value, for that section’s front. Without one, the front page.'),
});

const blocks = z.array(frontBlock);
const front = versioned.extend({ blocks });

const filledBlock = z.object({
  block: frontBlock,
  stories: z.array(articleCard).describe('With the headlines and pictures chosen for the front.'),
  beside: z.array(articleCard).describe('The newest, beside the leads of a `hero`.'),
  hasFailed: z.boolean().describe('Its automatic places could not be filled.'),
});
export type FilledBlock = z.output<typeof filledBlock>;

export const filledFront = z.object({
  blocks: z.array(filledBlock),
  hasNews: z.boolean().describe('Whether the paper, or the section, has a live article.'),
});
export type FilledFront = z.output<typeof filledFront>;

export const frontState = z.enum(['draft', 'scheduled', 'published', 'earlier', 'setAside']);

const storedFront = z.object({
  _id: z.string(),
  state: frontState.describe(
    '`setAside` was never public: a discarded or replaced draft, or a save that was refused.',
  ),
  blocks,
  editorName: z.string().nullable().describe('Who saved or published it last.'),
  savedAt: instant.describe('When it was last saved, or went public.'),
  publishAt: instant.nullable(),
});
export type StoredFront = z.output<typeof storedFront>;

const waitingFront = storedFront.extend({
  isBehind: z.boolean().describe('The public front has changed since this one was begun.'),
});

const chosenStory = articleCard
  .pick({ _id: true, articleTitle: true, articleImage: true, path: true })
  .extend({ status: articleStatus, publishAt: instant.nullable() });

const frontDesk = versioned.extend({
  blocks: blocks.describe('What an editor works on: the draft, or without one the public front.'),
  published: storedFront.nullable().describe('Null until one has been published.'),
  draft: waitingFront.nullable(),
  scheduled: waitingFront.nullable(),
  stories: z.array(chosenStory).describe('Those that `blocks` name, in any state.'),
  sourceNames: z
    .record(z.string(), z.string())
    .describe('Of the publishers and authors that they fill from.'),
  sections: z.array(z.string()).describe('The tags that have a front, or one in the making.'),
});
export type FrontDesk = z.output<typeof frontDesk>;

const placement = z.object({
  blocks: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        form: z.enum(storyForms).nullable().describe('Null for the `hero`, which holds featured articles.'),
        place: z.number().nullable().describe('From 1, if the story is chosen for this block.'),
      }),
    )
    .describe('The public blocks that can take a story. The first one’s first place is the lead.'),
  replacedAt: instant.nullable().describe('When a scheduled front will take this one’s place.'),
});
export type Placement = z.output<typeof placement>;

const editing = { access: 'front.edit', query: whichFront } as const;

export const frontCalls = {
  'GET /front': {
    summary:
      'The blocks of the public front. Only editors are told of hidden ones, and of stories that are not shown',
    access: 'anyone',
    query: whichFront,
    answer: front,
  },
  'PUT /front': {
    summary: 'Publish these blocks at once. A draft stays as it is',
    ...editing,
    body: asSeen.extend({ blocks: blockList }),
    answer: modified.extend(front.shape),
  },
  'GET /front/page': {
    summary: 'The public front with the stories that now stand in it',
    access: 'anyone',
    query: whichFront,
    answer: filledFront,
  },
  'GET /front/preview': {
    summary: 'The same for the draft, or for the scheduled or an earlier front',
    ...editing,
    query: whichFront.extend({ id: optionalText('id', limits.name).optional() }),
    answer: filledFront.extend(frontFacts.shape),
  },
  'GET /front/desk': { summary: 'A front as its editors see it', ...editing, answer: frontDesk },
  'PUT /front/draft': {
    summary:
      'Save the draft that a front’s editors share. A save that clashes is 409, and kept in the history',
    ...editing,
    body: z.object({
      blocks: blockList,
      base: blockList
        .optional()
        .describe('The blocks as last read. What others have changed since is merged with yours.'),
      overrules: z
        .boolean()
        .default(false)
        .describe(
          'This save undoes somebody’s change on purpose, so the draft as it was is kept in the history.',
        ),
    }),
    answer: frontDesk.extend({ wasMerged: z.boolean() }),
  },
  'DELETE /front/draft': {
    summary: 'Discard the draft. It is kept in the history',
    ...editing,
    query: whichFront.extend(asSeen.shape),
    answer: frontDesk,
  },
  'PUT /front/publication': {
    summary: 'Publish the draft, now or at a set time',
    ...editing,
    body: asSeen.extend({
      publishAt: timeField(msg('Time of publication')).optional(),
      overwrite: z
        .boolean()
        .default(false)
        .describe('Go ahead after a 409 with the code `front-changed` or `already-scheduled`.'),
    }),
    answer: frontDesk,
  },
  'DELETE /front/publication': {
    summary: 'Make the scheduled front the draft again',
    ...editing,
    query: whichFront.extend(asSeen.shape),
    answer: frontDesk,
  },
  'GET /front/history': {
    summary: 'The public front, earlier ones and what was set aside, newest first',
    ...editing,
    answer: z.array(storedFront),
  },
  'PUT /front/history/:id/draft': {
    summary: 'Bring one of them back as the draft',
    access: 'front.edit',
    params: idParams,
    body: asSeen,
    answer: frontDesk,
  },
  'GET /front/stories/:id': {
    summary: 'Where a story is chosen on the public front, and where it could go',
    ...editing,
    params: idParams,
    answer: placement,
  },
  'PUT /front/stories/:id': {
    summary: 'Put a story first in a block of the public front, and of its draft',
    ...editing,
    params: idParams,
    body: z.object({
      blockId: optionalText('blockId', limits.name).optional().describe('Without one, it becomes the lead.'),
    }),
    answer: placement,
  },
  'DELETE /front/stories/:id': {
    summary: 'Stop choosing a story. It may still take an automatic place',
    ...editing,
    params: idParams,
    answer: placement,
  },
} as const satisfies Calls;
