import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { licenceNotices } from './scripts/steps/licence-notices.js';

export default defineConfig({
  plugins: [licenceNotices()],
  publicDir: false,
  // Libraries of hundreds of small modules are bundled, since finding them took most of the command's start.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'convert-picture': 'src/server/features/base/pictures/convert/main.ts',
      },
    },
  },
});
