import { redirect } from 'react-router';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { PreviewScreen } from '#web/screens/article/preview-screen.tsx';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

/** It has no link card, which a network would keep after the link is withdrawn. */
export async function previewPage({ context, name: token, site }: PageRequest): Promise<ShownPage> {
  const { article, livePath, expiresAt } = await readAsSelf(context, 'GET /previews/:token', {
    params: { token },
  });
  if (!article) throw redirect(livePath ?? '/');
  return {
    meta: unlistedPage(site, t('Preview')),
    content: <PreviewScreen article={article} expiresAt={expiresAt} />,
  };
}
