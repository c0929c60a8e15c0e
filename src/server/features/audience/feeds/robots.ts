import { offeredLanguages, pathInLanguage, type SiteLanguages } from '#contract/language-tags.ts';

/** Avatars are pictures on public pages, though they come from the API. */
export function robotsText(publicUrl: string, site: SiteLanguages): string {
  // verbatim: for crawlers
  const closed = offeredLanguages(site).flatMap((tag) =>
    ['/dashboard', '/search'].map((path) => `Disallow: ${pathInLanguage(site, tag, path)}`),
  );
  // verbatim: for crawlers
  return `User-agent: *
Allow: /api/avatars/
Disallow: /api/
${closed.join('\n')}

Sitemap: ${publicUrl}/sitemap.xml
Sitemap: ${publicUrl}/news-sitemap.xml
`;
}
