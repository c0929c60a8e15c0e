import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { Opinion } from '#contract/calls/feedback.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { ArticleGrid } from '#web/features/articles/article-grid.tsx';
import { type Listed, readListing, withListingStatus } from '#web/features/articles/listing.server.ts';
import { ReaderLetter } from '#web/features/feedback/reader-letter.tsx';
import { useDates } from '#web/features/site/dates.ts';
import { Nameplate } from '#web/features/site/nameplate.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.readers.$id.ts';

interface Profile {
  reader: Answer<'GET /readers/:id'>;
  feedback: Opinion | undefined;
}

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<Listed<Profile>> {
  const reader = await read(context, 'GET /readers/:id', { params });
  const [listing, letters] = await Promise.all([
    readListing(url, (page) =>
      context.get(pageContext).read('GET /approvedArticles', { query: { author: reader._id, page } }),
    ),
    read(context, 'GET /feedback', { query: { reader: reader._id, limit: 1 } }),
  ]);
  return withListingStatus({ reader, listing, feedback: letters.items[0] });
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, loaderData.reader.name);
}

export default function ReaderPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { reader, listing, feedback } = loaderData;
  const dates = useDates();
  const hasWritten = listing.total > 0;
  return (
    <Page>
      <Nameplate
        kicker={hasWritten ? 'Contributor' : 'Reader'}
        name={reader.name}
        description={`Joined on ${dates.long(reader.createdAt)}`}
        picture={<Avatar name={reader.name} src={reader.photoURL} size="huge" />}
      />
      <div className="space-y-12">
        {feedback && <ReaderLetter opinion={feedback} />}
        {(hasWritten || !feedback || listing.refusal) && (
          <ArticleGrid
            listing={listing}
            empty={
              <EmptyState title="No articles found.">
                This reader has not written for the paper yet.
              </EmptyState>
            }
          />
        )}
      </div>
    </Page>
  );
}
