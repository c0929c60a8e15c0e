import type { ReactNode } from 'react';
import { lettersPath } from '#contract/addresses.ts';
import type { OwnLetter } from '#contract/calls/reader-letters.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { LetterForm } from '#web/features/audience/reader-letters/letter-form.tsx';
import { OwnLetters } from '#web/features/audience/reader-letters/own-letters.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, PageHeader, SectionHeading } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myLetters.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ name: string; letters: OwnLetter[]; page: number; totalPages: number }> {
  const { name } = await requireAccount(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myLetters', { query: { page } });
  return { name, letters: items, page, totalPages: countPagesOrRedirect(args.url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Write to the editor'));
}

export default function MyLetters({
  loaderData: { name, letters, ...paging },
}: Route.ComponentProps): ReactNode {
  const { lettersPage } = useSite();
  return (
    <Page width="medium">
      <PageHeader
        title={t('Write to the editor')}
        actions={
          lettersPage !== 'off' && (
            <ButtonLink to={lettersPath} variant="secondary">
              {t('All letters')}
            </ButtonLink>
          )
        }
      />
      {lettersPage === 'open' ? (
        <LetterForm name={name} />
      ) : (
        <Notice>{t('The paper is not taking letters at the moment.')}</Notice>
      )}
      {letters.length > 0 && (
        <section aria-labelledby="own-letters" className="mt-14">
          <SectionHeading id="own-letters" title={t('Your letters')} />
          <OwnLetters letters={letters} />
          <Pager {...paging} />
        </section>
      )}
    </Page>
  );
}
