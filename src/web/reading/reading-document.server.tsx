import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import type { PageContext } from '#contract/page-context.ts';
import { Head, Html } from '#web/screens/shell/document.tsx';
import { SiteShell } from '#web/screens/shell/site-shell.tsx';
import { readingAddresses, secretAddresses } from '#web/shared/site/reading-addresses.ts';
import { PageFactsContext, pageFactsId } from '#web/shared/site/use-site.ts';
import { AddressContext } from '#web/ui/address.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { headScript } from '#web/ui/head-script.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Reused } from '#web/ui/reused.tsx';
import { JsonScript, MetaTags } from './meta-tags.tsx';
import type { ShownPage } from './reading-page.ts';
import { StaticParts } from './static-parts.server.tsx';

interface DocumentProps extends ShownPage {
  page: PageContext;
  /** Undefined if the settings could not be read. */
  site: Site | undefined;
  url: URL;
}

const fetchedAhead = readingAddresses.filter((address) => !secretAddresses.includes(address));

/** The browser fetches a page while the pointer rests on its link. No script runs, so no view is counted. */
function speculationRules(): string {
  const addresses = fetchedAhead.map(prefixed);
  return JSON.stringify({ prefetch: [{ where: { href_matches: addresses }, eagerness: 'moderate' }] });
}

export function inlineScripts(): string[] {
  return [headScript, speculationRules()];
}

export function ReadingDocument({ page, site, url, meta, content }: DocumentProps): ReactNode {
  const { audience, isGuest, now, loaderScripts } = page;
  const facts = site && { site, audience, isGuest, now };
  return (
    <PageFactsContext value={facts}>
      <Html>
        <Head>
          <MetaTags meta={meta} />
          {/* Here alone: signing in, the checkout and the dashboard are working pages, and never get it. */}
          {site?.ownCssUrl && <link rel="stylesheet" href={site.ownCssUrl} />}
        </Head>
        <body>
          <AddressContext value={url}>
            <StaticParts facts={facts}>
              {site ? (
                <SiteShell>{content}</SiteShell>
              ) : (
                <main id="content" tabIndex={-1}>
                  {content}
                </main>
              )}
              <IslandFailure />
            </StaticParts>
          </AddressContext>
          {facts && audience !== 'visitor' && (
            <JsonScript id={pageFactsId} type="application/json" value={facts} />
          )}
          <script type="speculationrules" dangerouslySetInnerHTML={{ __html: speculationRules() }} />
          {loaderScripts.imports.map((href) => (
            <link key={href} rel="modulepreload" href={href} />
          ))}
          {loaderScripts.before?.map((src) => (
            <script key={src} type="module" src={src} />
          ))}
          <script id="loader" type="module" src={loaderScripts.entry} />
        </body>
      </Html>
    </PageFactsContext>
  );
}

/** The loader shows it after a press on an island whose script cannot be had. */
function IslandFailure(): ReactNode {
  const reload = (
    <a href="" className={buttonClass({ variant: 'secondary', size: 'small' })}>
      {t('Reload')}
    </a>
  );
  return (
    <Reused name="failure" as="template" id="island-failure">
      <Notice kind="error" className="fixed inset-x-4 bottom-4 z-40 mx-auto max-w-xl" action={reload}>
        {t('This part of the page could not be loaded. Check your connection and reload the page.')}
      </Notice>
    </Reused>
  );
}
