import type { Page } from '#contract/call.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { ReadResult } from '#contract/page-context.ts';
import { errorPage } from '#web/api/read.server.ts';

/** One page of articles. `refusal` says why the address asks for something that cannot be listed. */
export interface Listing<Item = ArticleCard> {
  items: Item[];
  total: number;
  page: number;
  refusal?: string;
}

type Refused = Exclude<ReadResult<'GET /approvedArticles'>, { answer: unknown }>;
type ReadPage<Item> = (page: string) => Promise<{ answer: Page<Item> } | Refused>;

/** Reads the page that the address names. A bad query leaves the screen standing, so that it can be mended. */
export async function readListing<Item>(url: URL, readPage: ReadPage<Item>): Promise<Listing<Item>> {
  const page = url.searchParams.get('page') || '1';
  const result = await readPage(page);
  if ('answer' in result) return { ...result.answer, page: Number(page) };

  const { status, detail, errors = { detail } } = result.problem;
  if (status !== 400) throw errorPage(result.problem);
  return { items: [], total: 0, page: 1, refusal: Object.values(errors).join('; ') };
}

export function statusOf({ refusal, items, page }: Listing<unknown>): number {
  if (refusal) return 400;
  return page > 1 && items.length === 0 ? 404 : 200;
}
