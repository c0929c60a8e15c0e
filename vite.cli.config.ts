import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'convert-picture': 'src/server/features/pictures/convert/main.ts' },
    },
  },
});
