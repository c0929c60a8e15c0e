import type { Answer } from '#contract/api.ts';
import type { FilledFront } from '#contract/calls/front.ts';
import type { Publisher } from '#contract/calls/publishers.ts';
import type { Rating } from '#contract/calls/ratings.ts';
import type { PublishedLetter } from '#contract/calls/reader-letters.ts';
import type { BlockKind } from '#contract/front/blocks.ts';
import { type LoaderContext, pageContext, read } from '#web/api/read.server.ts';

const places = { publishers: 12, feedback: 3, letters: 3 };

export interface PublisherPage {
  items: Publisher[];
  page: number;
  totalPages: number;
}

/** A part is undefined if no block needs it, or if it could not be read. */
export interface LoadedFront extends FilledFront {
  publishers: PublisherPage | undefined;
  insights: Answer<'GET /insights'> | undefined;
  feedback: Rating[] | undefined;
  letters: PublishedLetter[] | undefined;
}

/** Reads what a front's blocks show besides stories. A block that fails is logged and left out. */
export async function loadFront(context: LoaderContext, url: URL, front: FilledFront): Promise<LoadedFront> {
  const leaveOut =
    (section: string) =>
    (cause?: unknown): undefined => {
      // verbatim: for the log
      context.get(pageContext).reportError(new Error(`Error fetching ${section}`, { cause }));
    };
  const has = (kind: BlockKind): true | undefined =>
    front.blocks.some(({ block }) => block.kind === kind) || undefined;
  const page = Number(/^[1-9]\d{0,4}$/.exec(url.searchParams.get('publishers') ?? '')?.[0] ?? 1);

  // verbatim: for the log
  if (front.blocks.some(({ hasFailed }) => hasFailed)) leaveOut('trending articles')();
  const [publishers, insights, feedback, letters] = await Promise.all([
    // An empty paper's first steps depend on whether it has one.
    has('publishers') || (!front.hasNews && front.blocks.length > 0)
      ? read(context, 'GET /publishers', { query: { page, limit: places.publishers } }).catch(
          leaveOut('publishers'),
        )
      : undefined,
    has('insights') && read(context, 'GET /insights').catch(leaveOut('insights')),
    has('feedback') &&
      read(context, 'GET /feedback', { query: { limit: places.feedback } }).catch(leaveOut('feedback')),
    has('feedback') &&
      read(context, 'GET /letters', { query: { limit: places.letters } }).catch(leaveOut('letters')),
  ]);

  return {
    ...front,
    publishers: publishers && {
      items: publishers.items,
      page,
      totalPages: Math.ceil(publishers.total / places.publishers),
    },
    insights,
    feedback: feedback?.items,
    letters: letters?.items,
  };
}
