import type { ArticleCard } from '#contract/calls/articles.ts';
import type { FilledFront } from '#contract/calls/front.ts';
import type { Block, Choice } from '#contract/front/blocks.ts';
import { placesIn } from '#contract/front/forms.ts';
import { focusIn } from '#contract/picture-shape.ts';
import { inReadersLanguage } from '#server/features/newsroom/articles/each-story-once.ts';
import { liveCards } from '#server/features/newsroom/articles/read-articles.ts';
import { featuredCount, featuredIds, trendingCount } from '#server/features/newsroom/articles/selections.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { publicBlocks } from './public-blocks.ts';
import { type Candidates, candidatesFor, type Fill, picturesFirst } from './sources.ts';

/** A block's stories, by id. */
interface Placed {
  block: Block;
  stories: string[];
  beside: string[];
  hasFailed: boolean;
}

const besideLeads = 4;
const latestCount = 9;
/** How far back a picture strip looks for stories that have one. */
const picturesSought = 24;
const newest: Fill = { from: 'newest', value: '' };

/** Finds ids for all places from the top down, and then reads their cards in one query. */
export async function fillFront(
  { db, log }: Pick<Platform, 'db' | 'log'>,
  section: string,
  stored: Block[],
  now: Date,
): Promise<FilledFront> {
  const blocks = await publicBlocks(db, stored, now);
  const places = blocks.reduce((sum, block) => sum + placesOf(block), 1);
  const hasStrip = blocks.some((block) => block.kind === 'stories' && block.form === 'pictures');
  const candidates = candidatesFor(db, section, places + (hasStrip ? picturesSought : 0), now);

  const placed: Placed[] = [];
  // A story chosen further down is as good as shown.
  const chosen = await inReadersLanguage(db, blocks.flatMap(chosenFor));
  for (const block of blocks) {
    const own = await inReadersLanguage(db, chosenFor(block));
    try {
      placed.push({
        block,
        beside: [],
        hasFailed: false,
        ...(await place(db, block, own, placed, chosen, candidates)),
      });
    } catch (error) {
      // The news can stand without its ranking.
      if (fillOf(block).from !== 'mostRead') throw error;
      log.error({ err: error }, 'The most read articles could not be found');
      placed.push({ block, stories: own, beside: [], hasFailed: true });
    }
  }
  const hasNews = placed.some(({ stories }) => stories.length > 0) || (await candidates(newest)).length > 0;
  return { blocks: await withCards(db, placed), hasNews };
}

async function place(
  db: Database,
  block: Block,
  own: string[],
  above: Placed[],
  chosen: string[],
  candidates: Candidates,
): Promise<{ stories: string[]; beside?: string[] }> {
  const open = placesOf(block) - own.length;
  if (open === 0) return { stories: own };

  // The carousel is a ranking, in which the featured leads keep their rank.
  const rivals = above.filter((other) => block.kind !== 'trending' || other.block.kind !== 'hero');
  const shown = new Set(rivals.flatMap(({ stories, beside }) => [...stories, ...beside]));
  const featured = block.kind === 'hero' ? await featuredIds(db) : [];
  const free = (await candidates(fillOf(block))).filter((id) => !shown.has(id) && !chosen.includes(id));

  if (block.kind === 'hero') {
    const ids = [...new Set([...featured.filter((id) => !shown.has(id)), ...free])];
    return { stories: ids.slice(0, featuredCount), beside: ids.slice(featuredCount, open) };
  }
  const isStrip = block.kind === 'stories' && block.form === 'pictures';
  const best = isStrip ? await picturesFirst(db, free.slice(0, picturesSought)) : free;
  return { stories: [...own, ...best.slice(0, open)] };
}

function chosenFor(block: Block): string[] {
  return block.kind === 'stories' ? block.articleIds : [];
}

function placesOf(block: Block): number {
  if (block.kind === 'stories') return placesIn(block);
  const fixed: Partial<Record<Block['kind'], number>> = {
    hero: featuredCount + besideLeads,
    trending: trendingCount,
    latest: latestCount,
  };
  return fixed[block.kind] ?? 0;
}

function fillOf(block: Block): Fill {
  if (block.kind === 'stories') return block.fill;
  return block.kind === 'trending' ? { from: 'mostRead', value: '' } : newest;
}

async function withCards(db: Database, placed: Placed[]): Promise<FilledFront['blocks']> {
  const ids = [...new Set(placed.flatMap(({ stories, beside }) => [...stories, ...beside]))];
  const found = await liveCards(
    db,
    ids.map((id) => ({ id })),
  );
  const cards = new Map(found.map((card) => [card._id, card]));
  const focuses = await focusesOf(
    db,
    placed.flatMap(({ block }) => choicesIn(block)),
  );

  function asChosen(card: ArticleCard, block: Block): ArticleCard {
    const choice = choicesIn(block).find(({ articleId }) => articleId === card._id);
    if (!choice) return card;
    const { headline, picture } = choice;
    return {
      ...card,
      ...(headline && { articleTitle: headline }),
      ...(picture && {
        articleImage: picture,
        imageAlt: '',
        imageFocus: focusIn(focuses.get(picture) ?? null),
      }),
    };
  }

  const cardsOf = (wanted: string[]): ArticleCard[] => wanted.flatMap((id) => cards.get(id) ?? []);
  return placed.map(({ stories, beside, ...rest }) => ({
    ...rest,
    stories: cardsOf(stories).map((card) => asChosen(card, rest.block)),
    beside: cardsOf(beside),
  }));
}

function choicesIn(block: Block): Choice[] {
  return block.kind === 'stories' ? block.choices : [];
}

async function focusesOf(db: Database, choices: Choice[]): Promise<Map<string, string | null>> {
  const addresses = choices.flatMap(({ picture }) => picture ?? []);
  if (addresses.length === 0) return new Map();
  const pictures = db.selectFrom('pictures').select(['address', 'focus']).where('address', 'in', addresses);
  return new Map((await pictures.execute()).map(({ address, focus }) => [address, focus]));
}
