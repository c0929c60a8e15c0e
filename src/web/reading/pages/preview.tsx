import { redirect } from 'react-router';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { DeadPreviewScreen, PreviewScreen } from '#web/screens/article/preview-screen.tsx';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

/** It has no link card, which a network would keep after the link is withdrawn. */
export async function previewPage({ context, name: token, site }: PageRequest): Promise<ShownPage> {
  const meta = unlistedPage(site, t('Preview'));
  const preview = await readAsSelf(context, 'GET /previews/:token', { params: { token } }).catch(
    (thrown: unknown) => {
      if (thrown instanceof Response && thrown.status === 404) return undefined;
      throw thrown;
    },
  );
  if (!preview) return { status: 404, meta, content: <DeadPreviewScreen /> };
  const { article, livePath, expiresAt } = preview;
  if (!article) throw redirect(livePath ?? '/');
  return {
    meta,
    content: <PreviewScreen article={article} expiresAt={expiresAt} />,
  };
}
