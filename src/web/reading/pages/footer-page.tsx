import type { ReactNode } from 'react';
import { sitePagePath } from '#contract/addresses.ts';
import type { SitePage } from '#contract/calls/pages.ts';
import { footerHeadings } from '#contract/footer.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { read } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { NeighbouringPages } from '#web/features/newsroom/pages/neighbouring-pages.tsx';
import { SiteProse } from '#web/shared/site/site-prose.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { PlainProse } from '#web/ui/prose.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function footerPage({ context, name: slug, site }: PageRequest): Promise<ShownPage> {
  const page = await read(context, 'GET /pages/:slug', { params: { slug } });
  const [description] = cutToLength(page.text, limits.teaser).split('\n');
  return {
    meta: publicPage(site, { path: sitePagePath(page.slug), title: page.title, description }),
    content: <FooterPage page={page} />,
  };
}

function FooterPage({ page }: { page: SitePage }): ReactNode {
  return (
    <Page width="text">
      <PageHeader
        kicker={page.column && t(footerHeadings[page.column])}
        title={page.title}
        className="border-b pb-6"
      />
      {page.html ? <SiteProse html={page.html} /> : <PlainProse text={page.text} />}
      <NeighbouringPages page={page} />
    </Page>
  );
}
