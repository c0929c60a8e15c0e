// The demo, with its pages served from source by Vite.
import type { FastifyInstance } from 'fastify';
import { createServer, type ViteDevServer } from 'vite';
import { loaderSource, type Web } from '#server/platform/pages/web-build.ts';
import { demoCommand } from '../src/cli/demo.ts';
import { runCommand } from '../src/cli/run-command.ts';

await runCommand(demoCommand(() => Promise.resolve(liveWeb())));

function liveWeb(): Web {
  let vite: ViteDevServer;
  return {
    isLive: true,
    loaderScripts: {
      entry: `/${loaderSource}`,
      imports: [],
      before: ['/@id/__x00__virtual:react-router/inject-hmr-runtime'],
    },
    async serveAssets(http) {
      vite = await startVite(http);
      http.addHook('onRequest', (request, reply, done) => {
        if (/^\/(?:api|pictures)\//.test(request.url)) done();
        else vite.middlewares(request.raw, reply.raw, done);
      });
      http.addHook('preClose', () => vite.close());
    },
    async renderPage(request, page) {
      const { renderPage } = (await vite.ssrLoadModule('/src/web/render-page.server.ts')) as Web;
      return renderPage(request, page);
    },
  };
}

function startVite(http: FastifyInstance): Promise<ViteDevServer> {
  return createServer({
    appType: 'custom',
    clearScreen: false,
    // A dependency that is found late reloads the page.
    optimizeDeps: { entries: ['src/web/**/*.tsx', '!**/*.server.*'] },
    server: {
      middlewareMode: true,
      hmr: { server: http.server },
      // The checkout also holds data folders.
      fs: { allow: ['src/web', 'src/contract', 'node_modules', '.cache/vite'] },
      watch: { ignored: ['**/{data,demo-data,dist,.cache}/**'] },
    },
  });
}
