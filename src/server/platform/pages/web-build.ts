import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FastifyInstance } from 'fastify';
import type { RenderPage } from '#contract/page-context.ts';
import type { PolicySources } from '../http/security-headers.ts';
import { OperatorError } from '../operator-error.ts';
import { packageRoot } from '../package-files.ts';

/** Where pages come from: the build, or Vite during development. */
export interface Web {
  renderPage: RenderPage;
  serveAssets: (http: FastifyInstance) => Promise<void>;
  /** Set in development, where pages change without a write. */
  isLive?: boolean;
  sources?: PolicySources;
}

export async function loadWebBuild(): Promise<Web> {
  const folder = join(packageRoot, 'dist', 'web');
  const entry = join(folder, 'server', 'index.js');
  if (!existsSync(entry)) throw new OperatorError('The pages have not been built yet; run npm run build.');
  const { renderPage } = (await import(/* @vite-ignore */ pathToFileURL(entry).href)) as Pick<
    Web,
    'renderPage'
  >;

  return {
    renderPage,
    async serveAssets(http) {
      await http.register(import('@fastify/static'), {
        root: join(folder, 'client', 'assets'),
        prefix: '/assets/',
        decorateReply: false,
        preCompressed: true,
        immutable: true,
        maxAge: '1y',
      });
    },
  };
}
