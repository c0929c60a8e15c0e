import { build } from './steps/build.js';
import { installIfNeeded } from './steps/install.js';
import { script } from './steps/script.js';

await script(async () => {
  await installIfNeeded();
  await build();
});
