import { letterPath, lettersPath } from '#contract/addresses.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { errorPage, pageContext, read } from '#web/api/read.server.ts';
import {
  LetterEntry,
  PublishedLetters,
  WriteLetterLink,
} from '#web/features/audience/reader-letters/published-letters.tsx';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function lettersPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  // A redirect from an old site's `/letters` goes on working until then.
  if (site.lettersPage === 'off') throw errorPage({ status: 404 });
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /letters', { query: { page } }),
  );
  const title = t('Letters to the editor');
  const description = t('What our readers have to say, newest first.');
  return {
    status: statusOf(listing),
    meta:
      listing.items.length > 0
        ? publicPage(site, { path: lettersPath, page: listing.page, title, description })
        : unlistedPage(site, title),
    content: (
      <Page width="medium">
        <PageHeader title={title} subtitle={description} actions={<WriteLetterLink />} />
        <PublishedLetters listing={listing} />
      </Page>
    ),
  };
}

export async function letterPage({ context, name, site }: PageRequest): Promise<ShownPage> {
  const letter = await read(context, 'GET /letters/:id', { params: { id: name } });
  const description = cutToLength(letter.text.replace(/\s+/g, ' '), limits.teaser);
  return {
    meta: publicPage(site, { path: letterPath(letter._id), title: letter.title, description }),
    content: (
      <Page width="medium">
        <PageHeader
          title={<bdi className="wrap-anywhere">{letter.title}</bdi>}
          subtitle={t('A letter to the editor')}
        />
        <div className="border-t-2 border-b border-t-ink">
          <LetterEntry letter={letter} />
        </div>
        <div className="mt-6 flex flex-wrap gap-3 print:hidden">
          <ButtonLink to={lettersPath} variant="secondary">
            {t('All letters')}
          </ButtonLink>
          <WriteLetterLink variant="secondary" />
        </div>
      </Page>
    ),
  };
}
