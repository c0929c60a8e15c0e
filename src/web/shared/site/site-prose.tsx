import { type ReactNode, use } from 'react';
import { HtmlProse, type HtmlProseProps } from '#web/ui/prose.tsx';
import { PageFactsContext } from './use-site.ts';

/** A sanitised body whose blocks know the site's settings. */
export function SiteProse(props: Omit<HtmlProseProps, 'site'>): ReactNode {
  return <HtmlProse {...props} site={use(PageFactsContext)?.site} />;
}
