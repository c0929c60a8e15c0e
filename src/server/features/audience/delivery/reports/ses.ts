import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { editionHeader } from '../list-letter.ts';
import type { SnsConfirmation } from './sns-confirmation.ts';
import { readJson, type Report } from './take-reports.ts';

const envelope = z.object({
  Type: z.string().optional(),
  MessageId: z.string().default(''),
  Message: z.string().default(''),
  TopicArn: z
    .string()
    .regex(/^[\w:.-]{1,400}$/)
    .default(''),
  SubscribeURL: z.string().default(''),
});

const recipients = z
  .array(z.object({ emailAddress: z.string(), diagnosticCode: z.string().nullish() }))
  .max(100);
const event = z.object({
  mail: z
    .object({ headers: z.array(z.object({ name: z.string(), value: z.string() })).optional() })
    .optional(),
  bounce: z
    .object({ feedbackId: z.string(), bounceType: z.string(), bouncedRecipients: recipients })
    .optional(),
  complaint: z
    .object({
      feedbackId: z.string(),
      complaintFeedbackType: z.string().nullish(),
      complainedRecipients: recipients,
    })
    .optional(),
});

/** With SNS's raw delivery, the body is the event itself. */
export function readSes(body: string): { report?: Report; confirmation?: SnsConfirmation } {
  const { Type, MessageId, Message, TopicArn, SubscribeURL } = readJson(body, envelope);
  // verbatim: SNS's names
  const [confirming, notifying] = ['SubscriptionConfirmation', 'Notification'];
  if (Type === confirming) {
    if (!isSnsConfirmation(SubscribeURL))
      throw new Problem(400, t('The address that confirms this subscription is not one of Amazon SNS.'));
    return { confirmation: { topic: TopicArn, url: new URL(SubscribeURL).href } };
  }
  if (Type === undefined) return { report: reportOf(body, MessageId) };
  if (Type !== notifying) return {};
  // SES tries a new topic out with a plain sentence.
  return { report: reportOf(Message.trimStart().startsWith('{') ? Message : '{}', MessageId) };
}

function reportOf(text: string, messageId: string): Report {
  const { mail, bounce, complaint } = readJson(text, event);
  const isComplaint = complaint !== undefined && complaint.complaintFeedbackType !== 'not-spam';
  const bounced = bounce?.bounceType.toLowerCase() === 'permanent' ? 'bounced' : undefined;
  const named = complaint?.complainedRecipients ?? bounce?.bouncedRecipients ?? [];
  return {
    keys: [`ses:${(complaint ?? bounce)?.feedbackId ?? messageId}`],
    reason: isComplaint ? 'complained' : bounced,
    recipients: named.map(({ emailAddress, diagnosticCode }) => ({
      email: /<([^<>]+)>$/.exec(emailAddress)?.[1] ?? emailAddress,
      detail: diagnosticCode,
    })),
    editionId: mail?.headers?.find(({ name }) => name.toLowerCase() === editionHeader.toLowerCase())?.value,
  };
}

/** A region's name is spelled out, since anybody can own a bucket at an address like sns.s3-us-west-2.amazonaws.com. */
export function isSnsConfirmation(address: string): boolean {
  if (address.length > 2000 || !URL.canParse(address)) return false;
  const { href, searchParams } = new URL(address);
  const isSns = /^https:\/\/sns\.[a-z]{2}(?:-[a-z]+)+-\d\.amazonaws\.com(?:\.cn)?\/\?/.test(href);
  // verbatim: SNS's name
  return isSns && /^ConfirmSubscription$/.test(searchParams.getAll('Action').join());
}
