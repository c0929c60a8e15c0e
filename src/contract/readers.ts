import { type Message, msg } from './messages.ts';

/** Each account is in one. */
export const readerStates = {
  subscribed: msg('Subscribed'),
  trial: msg('On trial'),
  overdue: msg('Payment overdue'),
  canceling: msg('Canceling'),
  pass: msg('Bought a pass'),
  complimentary: msg('Complimentary'),
  group: msg('In a group'),
  staff: msg('Staff'),
  unadopted: msg('Not adopted'),
  lapsed: msg('Lapsed'),
  free: msg('Free|a reader who does not pay'),
} satisfies Record<string, Message>;
export type ReaderState = keyof typeof readerStates;

export const newsletterChoices = {
  daily: msg('Daily digest'),
  weekly: msg('Weekly digest'),
  none: msg('No digest'),
} satisfies Record<string, Message>;

/** With one press. More than this is bulk mail, which the site's own letters must not wait behind. */
export const mostPassLetters = 1000;
