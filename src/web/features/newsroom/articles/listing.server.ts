import { data } from 'react-router';
import type { Page } from '#contract/call.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { ReadResult } from '#contract/page-context.ts';

/** One page of articles. `refusal` says why the address asks for something that cannot be listed. */
export interface Listing<Item = ArticleCard> {
  items: Item[];
  total: number;
  page: number;
  refusal?: string;
}

export type Listed<Rest = unknown, Item = ArticleCard> = ReturnType<
  typeof data<Rest & { listing: Listing<Item> }>
>;

type Refused = Exclude<ReadResult<'GET /approvedArticles'>, { answer: unknown }>;
type ReadPage<Item> = (page: string) => Promise<{ answer: Page<Item> } | Refused>;

/** Reads the page that the address names. A bad query leaves the screen standing, so that it can be mended. */
export async function readListing<Item>(url: URL, readPage: ReadPage<Item>): Promise<Listing<Item>> {
  const page = url.searchParams.get('page') || '1';
  const result = await readPage(page);
  if ('answer' in result) return { ...result.answer, page: Number(page) };

  const { status, detail, errors = { detail } } = result.problem;
  if (status !== 400) throw data(result.problem, status);
  return { items: [], total: 0, page: 1, refusal: Object.values(errors).join('; ') };
}

/** A loader's answer, with the status that its listing earned. */
export function withListingStatus<Loaded extends { listing: Listing }>(
  loaded: Loaded,
): ReturnType<typeof data<Loaded>> {
  return data(loaded, statusOf(loaded.listing));
}

function statusOf({ refusal, items, page }: Listing): number {
  if (refusal) return 400;
  return page > 1 && items.length === 0 ? 404 : 200;
}
