import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Real exports and photos. They are other people's, so they lie outside the repository, and their tests are skipped without them. */
export const samples = process.env.TEST_SAMPLES ?? resolve(import.meta.dirname, '../../../shared/samples');
export const hasSamples = existsSync(samples);
