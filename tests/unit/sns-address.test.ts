import { expect, test } from 'vitest';
import { isSnsConfirmation } from '#server/features/audience/delivery/reports/ses.ts';

const query = '/?Action=ConfirmSubscription&TopicArn=arn:aws:sns:eu-west-2:1:mail&Token=abc';

test.each(['eu-west-2.amazonaws.com', 'us-gov-west-1.amazonaws.com', 'cn-north-1.amazonaws.com.cn'])(
  'an address at sns.%s confirms a subscription',
  (host) => expect(isSnsConfirmation(`https://sns.${host}${query}`)).toBe(true),
);

test.each([
  `http://sns.eu-west-2.amazonaws.com${query}`,
  `https://sns.eu-west-2.amazonaws.com.example.com${query}`,
  `https://sns.eu-west-2.amazonaws.com@example.com${query}`,
  `https://example.com\\@sns.eu-west-2.amazonaws.com${query}`,
  `https://sns.eu-west-2.amazonaws.com:8443${query}`,
  `https://sns.s3-us-west-2.amazonaws.com${query}`,
  `https://sns.s3.amazonaws.com${query}`,
  `https://sns.eu-west-2.amazonaws.com${query}&Action=Unsubscribe`,
  'https://sns.eu-west-2.amazonaws.com/?Action=Unsubscribe',
  'javascript:alert(1)',
  '',
])('“%s” does not', (address) => expect(isSnsConfirmation(address)).toBe(false));
