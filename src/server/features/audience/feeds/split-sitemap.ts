import { notFound } from '#server/platform/http/problem.ts';
import { element, type Xml, xmlDocument } from './xml.ts';

export interface Sitemap {
  /** Its absolute address without `.xml`. Parts lie beside it, as a sitemap covers only its own folder. */
  stem: string;
  namespaces?: Record<string, string>;
  total: number;
  urlsInPart: number;
  urls: (offset: number, limit: number) => Promise<Xml[]>;
}

const xmlns = 'http://www.sitemaps.org/schemas/sitemap/0.9';

/** One numbered part, or without a number the whole: its addresses if they fit, else an index of its parts. */
export async function sitemapDocument(sitemap: Sitemap, part: number | undefined): Promise<string> {
  const { stem, namespaces, total, urlsInPart } = sitemap;
  const parts = Math.max(1, Math.ceil(total / urlsInPart));
  if (part === undefined && parts > 1) {
    const listed = Array.from({ length: parts }, (_, index) =>
      element('sitemap', element('loc', `${stem}-${index + 1}.xml`)),
    );
    return xmlDocument(element('sitemapindex', listed, { xmlns }));
  }
  const number = part ?? 1;
  if (number > parts) throw notFound('sitemapPart');
  const urls = await sitemap.urls((number - 1) * urlsInPart, urlsInPart);
  return xmlDocument(element('urlset', urls, { xmlns, ...namespaces }));
}
