import { z } from 'zod';
import { readJson, type Report } from './take-reports.ts';

const record = z.object({
  RecordType: z.string(),
  Type: z.string().default(''),
  ID: z.union([z.number(), z.string()]).default(''),
  MessageID: z.string().nullish(),
  Email: z.string().default(''),
  Details: z.string().nullish(),
  Metadata: z.record(z.string(), z.unknown()).nullish(),
});

/** Postmark's other kinds of bounce pass, or are about the letter and not the address. */
const reasons = new Map<string, Report['reason']>(
  Object.entries({
    HardBounce: 'bounced',
    BadEmailAddress: 'bounced',
    SpamComplaint: 'complained',
  } as const),
);

export function readPostmark(body: string): Report {
  const { RecordType, Type, ID, MessageID, Email, Details, Metadata } = readJson(body, record);
  // A header's name may have changed its case on the way.
  const edition = Object.entries(Metadata ?? {}).find(([name]) => name.toLowerCase() === 'edition')?.[1];
  return {
    // An ID can be too long for a number, which rounds it.
    keys: [['postmark', RecordType, ID, MessageID, Email].join(':')],
    reason: reasons.get(RecordType) ?? reasons.get(Type),
    recipients: [{ email: Email, detail: Details }],
    editionId: typeof edition === 'string' ? edition : undefined,
  };
}
