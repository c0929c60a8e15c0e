/** Avatars are pictures on public pages, though they come from the API. */
export function robotsText(publicUrl: string): string {
  // verbatim: for crawlers
  return `User-agent: *
Allow: /api/avatars/
Disallow: /api/
Disallow: /dashboard
Disallow: /search

Sitemap: ${publicUrl}/sitemap.xml
Sitemap: ${publicUrl}/news-sitemap.xml
`;
}
