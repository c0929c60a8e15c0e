import type { RouterContextProvider } from 'react-router';
import type { Answer } from '#contract/api.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Publisher } from '#contract/calls/publishers.ts';
import type { Rating } from '#contract/calls/ratings.ts';
import { pageContext, read } from '#web/api/read.server.ts';

const places = { justIn: 4, latest: 9, publishers: 12, feedback: 3 };

export interface PublisherPage {
  items: Publisher[];
  page: number;
  totalPages: number;
}

/** A part that is undefined could not be read. */
export interface FrontPage {
  leads: ArticleCard[];
  justIn: ArticleCard[];
  trending: ArticleCard[];
  latest: ArticleCard[];
  publishers: PublisherPage | undefined;
  insights: Answer<'GET /insights'> | undefined;
  feedback: Rating[] | undefined;
}

/** Only the leads are needed: any other section that fails is logged and left out. */
export async function loadFrontPage(context: Readonly<RouterContextProvider>, url: URL): Promise<FrontPage> {
  const leaveOut =
    (section: string) =>
    (cause: unknown): undefined => {
      // verbatim: for the log
      context.get(pageContext).reportError(new Error(`Error fetching ${section}`, { cause }));
    };
  const page = Number(/^[1-9]\d{0,4}$/.exec(url.searchParams.get('publishers') ?? '')?.[0] ?? 1);

  // verbatim: the sections are named for the log
  const [leads, trending = [], newest, publishers, insights, feedback] = await Promise.all([
    read(context, 'GET /featuredArticles'),
    read(context, 'GET /trendingArticles').catch(leaveOut('trending articles')),
    read(context, 'GET /approvedArticles').catch(leaveOut('the latest articles')),
    read(context, 'GET /publishers', { query: { page, limit: places.publishers } }).catch(
      leaveOut('publishers'),
    ),
    read(context, 'GET /insights').catch(leaveOut('insights')),
    read(context, 'GET /feedback', { query: { limit: places.feedback } }).catch(leaveOut('feedback')),
  ]);

  const others = without(newest?.items ?? [], leads);
  return {
    leads,
    justIn: others.slice(0, places.justIn),
    trending,
    latest: without(others.slice(places.justIn), trending).slice(0, places.latest),
    publishers: publishers && {
      items: publishers.items,
      page,
      totalPages: Math.ceil(publishers.total / places.publishers),
    },
    insights,
    feedback: feedback?.items,
  };
}

function without(articles: ArticleCard[], shown: ArticleCard[]): ArticleCard[] {
  return articles.filter((article) => !shown.some(({ _id }) => _id === article._id));
}
