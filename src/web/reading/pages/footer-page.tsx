import type { ReactNode } from 'react';
import { sitePagePath } from '#contract/addresses.ts';
import type { Answer } from '#contract/api.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { localName } from '#contract/local-name.ts';
import { columnOfPage, footerOf } from '#contract/menus.ts';
import { read } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { NeighbouringPages } from '#web/features/newsroom/pages/neighbouring-pages.tsx';
import { SiteProse } from '#web/shared/site/site-prose.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { PlainProse } from '#web/ui/prose.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function footerPage({ context, name: slug, site }: PageRequest): Promise<ShownPage> {
  const page = await read(context, 'GET /pages/:slug', { params: { slug } });
  const [description] = cutToLength(page.text, limits.teaser).split('\n');
  return {
    meta: publicPage(site, { path: sitePagePath(page.slug), title: localName(page.title), description }),
    content: <FooterPage page={page} />,
  };
}

function FooterPage({ page }: { page: Answer<'GET /pages/:slug'> }): ReactNode {
  const column = columnOfPage(footerOf(useSite()), page.slug);
  return (
    <Page width="text">
      <PageHeader
        kicker={column && localName(column.heading)}
        title={localName(page.title)}
        className="border-b pb-6"
      />
      {page.html ? <SiteProse html={page.html} linked={page.linked} /> : <PlainProse text={page.text} />}
      {column && <NeighbouringPages slug={page.slug} links={column.links} />}
    </Page>
  );
}
