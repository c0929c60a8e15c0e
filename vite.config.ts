import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/steps/licence-notices.js';

// Without lazy barrels, every build reads all the icons there are. Plugin timings only report a busy machine.
const bundling = { experimental: { lazyBarrel: true }, checks: { pluginTimings: false } };

// Left alone, every shared module is a request of its own: fifty for an article, and badly compressed.
// A group takes its matches and all that they import, unless an earlier group has it.
const groups = [
  {
    name: 'page',
    test: /vite.preload-helper|web.(api.(anti-forgery|random-id|stored-token)|ui.(carried-news|page-parts)|shared.session.(restored-page|root-marks)|screens.shell.close-mobile-menu)/,
  },
  { name: 'react', test: /node_modules.(react|react-dom)[\\/]/ },
  { name: 'router', test: /node_modules.react-router[\\/]/ },
  { name: 'queries', test: /node_modules.@tanstack[\\/]/ },
  {
    name: 'island',
    test: /web.(ui.(island|button|popups\.ts|share-link)|api.(api|load-language)|shared.formats.counts)/,
  },
  { name: 'icons', test: /lucide-react.dist.esm.icons/, minShareCount: 2 },
  {
    name: 'controls',
    test: /web.ui.(?!dialog|popups|styles|theme\.css|form.(form|use-zod-form))/,
    minShareCount: 2,
  },
  { name: 'dialogs', test: /web.ui.dialog/ },
  { name: 'forms', test: /web.ui.form/ },
  { name: 'desk', test: /web.(shared.desk|shared.forms.(?!save-bar|kept|use-kept))/, minShareCount: 2 },
].map((group, place, all) => ({ ...group, priority: all.length - place }));

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter(), licenceNotices()],
  cacheDir: '.cache/vite',
  // The pages are bundled whole: an installed site needs no React packages, and NODE_ENV cannot slow it.
  ...(command === 'build' && {
    ssr: { noExternal: true },
    define: { 'process.env.NODE_ENV': '"production"' },
  }),
  build: {
    // The server finds the loader of islands in it.
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // For an older Chrome, `:dir()` is rewritten as a list of languages, and then misses `dir="auto"`.
    cssTarget: ['chrome120', 'firefox114', 'safari16.4'],
  },
  environments: {
    client: {
      build: {
        rollupOptions: {
          ...bundling,
          input: ['src/web/islands/loader.ts'],
          output: { codeSplitting: { groups } },
        },
      },
    },
    ssr: { build: { rollupOptions: { ...bundling, input: 'src/web/render-page.server.ts' } } },
  },
}));
