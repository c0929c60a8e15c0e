import { buffer } from 'node:stream/consumers';
import type { subscriberImportCalls } from '#contract/calls/subscribers.ts';
import { storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { listLimits, subscriberFileTooLarge } from '#contract/lists.ts';
import { msg, t } from '#contract/messages.ts';
import { requireList } from '#server/features/audience/lists/read-lists.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict, invalidField } from '#server/platform/http/problem.ts';
import { chunksOfFilePart, type FilePart } from '#server/platform/http/read-file-part.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import { AmbiguousDate } from './csv/ambiguous-date.ts';

const filePart: FilePart = {
  field: 'file',
  mostBytes: listLimits.importBytes,
  refusals: {
    tooLarge: subscriberFileTooLarge,
    missing: msg('Choose a CSV file.'),
    broken: msg('The file did not arrive whole. Please try again.'),
  },
};

export function subscriberImportRoutes({ db }: Platform): Handlers<typeof subscriberImportCalls> {
  return {
    async 'PATCH /mailLists/:id/subscribers'({ params, query, request, act }) {
      const list = await requireList(db, params.id);
      if (list.isRetired) throw conflict(t('This list is retired.'));
      let name = '';
      const onName = (given: string): void => {
        name = storableText(cutToLength(given, limits.fileName));
      };
      const bytes = await buffer(chunksOfFilePart(request, filePart, { onName }));
      // A server that never imports does not load the parsers.
      const { importSubscribers } = await import('./import-subscribers.ts');
      return importSubscribers(db, list, { ...query, name: name || 'subscribers.csv', bytes }, act).catch(
        (error: unknown) => {
          throw error instanceof OperatorError ? invalidField('file', wordsFor(error)) : error;
        },
      );
    },
  };
}

function wordsFor(error: OperatorError): string {
  if (!(error instanceof AmbiguousDate)) return error.message;
  return t('{example} is ambiguous, since the day or the month may come first. Choose the date order.', {
    example: error.example,
  });
}
