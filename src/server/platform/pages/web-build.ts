import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FastifyInstance } from 'fastify';
import type { LoaderScripts, RenderPage } from '#contract/page-context.ts';
import type { PolicySources } from '../http/security-headers.ts';
import { OperatorError } from '../operator-error.ts';
import { packageRoot } from '../package-files.ts';

/** What the scripts of an island or a working page can say. `scripts/steps/message-scopes.js` finds it. */
export interface MessageScope {
  messages: string[];
  showsNames: boolean;
}

/** Where pages come from: the build, or Vite during development. */
export interface Web {
  renderPage: RenderPage;
  loaderScripts: LoaderScripts;
  messageScope?: (name: string) => MessageScope | undefined;
  serveAssets: (http: FastifyInstance) => Promise<void>;
  /** Set in development, where pages change without a write. */
  isLive?: boolean;
  sources?: PolicySources;
}

export const loaderSource = 'src/web/islands/loader.ts';

export async function loadWebBuild(): Promise<Web> {
  const folder = join(packageRoot, 'dist', 'web');
  const entry = join(folder, 'server', 'index.js');
  if (!existsSync(entry)) throw new OperatorError('The pages have not been built yet; run npm run build.');
  const { renderPage } = (await import(/* @vite-ignore */ pathToFileURL(entry).href)) as Pick<
    Web,
    'renderPage'
  >;

  let scopes: Map<string, MessageScope> | undefined;

  return {
    renderPage,
    messageScope(name) {
      scopes ??= scopesIn(join(folder, 'client', '.vite', 'messages.json'));
      return scopes.get(name) ?? scopes.get('page-');
    },
    loaderScripts: loaderScriptsIn(join(folder, 'client', '.vite', 'manifest.json')),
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

function scopesIn(file: string): Map<string, MessageScope> {
  return new Map(Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, MessageScope>));
}

function loaderScriptsIn(manifestFile: string): LoaderScripts {
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as Record<
    string,
    { file: string; imports?: string[] }
  >;
  const addressOf = (source: string): string => `/${manifest[source]?.file}`;
  return { entry: addressOf(loaderSource), imports: manifest[loaderSource]?.imports?.map(addressOf) ?? [] };
}
