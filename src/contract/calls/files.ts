import { z } from 'zod';
import type { Calls } from '../call.ts';
import { fileKinds } from '../files.ts';

export const fileCalls = {
  'POST /files': {
    summary: 'Upload a PDF, audio or video file of up to 200 MB',
    access: 'files.upload',
    creates: true,
    fileField: 'file',
    answer: z.object({
      insertedId: z.string(),
      url: z.string().describe('Its path on this site. It is as closed as the text that links to it.'),
      name: z.string(),
      kind: z.enum(fileKinds),
      size: z.int(),
    }),
  },
} as const satisfies Calls;
