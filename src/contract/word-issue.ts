import type { z } from 'zod';
import { t } from './messages.ts';

/** For a rule that has no error of its own. Zod's wording is English in every language. */
export function wordIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? t('A value is required')
        : t('The value must be of the type {type}', { type: issue.expected });
    case 'invalid_value':
      return t('The value must be one of {values}', { values: issue.values.map(String).join(', ') });
    case 'too_small':
      return t(
        '{kind, select, string {The text is too short} array {The list is too short} other {The value is too small}}: the limit is {limit}',
        { kind: issue.origin, limit: String(issue.minimum) },
      );
    case 'too_big':
      return t(
        '{kind, select, string {The text is too long} array {The list is too long} other {The value is too large}}: the limit is {limit}',
        { kind: issue.origin, limit: String(issue.maximum) },
      );
    case 'unrecognized_keys':
      return t('There is no such field: {names}', { names: issue.keys.join(', ') });
    default:
      return t('Invalid value');
  }
}
