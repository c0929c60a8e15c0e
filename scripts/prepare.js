// npm runs this before it packs, and when it installs from a git URL or in a checkout.
import { build, isBuilt } from './steps/build.js';
import { hasBuildTools } from './steps/install.js';
import { script } from './steps/script.js';

await script(async () => {
  if (isBuilt()) return;
  if (hasBuildTools()) return build();
  if (process.env.npm_command === 'pack' || process.env.npm_command === 'publish') {
    throw new Error('The package cannot be built without its development packages; run npm run build first.');
  }
});
