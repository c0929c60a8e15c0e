import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';

// Without lazy barrels, every build reads all the icons there are. Plugin timings only report a busy machine.
const bundling = { experimental: { lazyBarrel: true }, checks: { pluginTimings: false } };

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter()],
  cacheDir: '.cache/vite',
  // The pages are bundled whole: an installed site needs no React packages, and NODE_ENV cannot slow it.
  ...(command === 'build' && {
    ssr: { noExternal: true },
    define: { 'process.env.NODE_ENV': '"production"' },
  }),
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // For an older Chrome, `:dir()` is rewritten as a list of languages, and then misses `dir="auto"`.
    cssTarget: ['chrome120', 'firefox114', 'safari16.4'],
  },
  environments: {
    client: { build: { rollupOptions: bundling } },
    ssr: { build: { rollupOptions: { ...bundling, input: 'src/web/render-page.server.ts' } } },
  },
}));
