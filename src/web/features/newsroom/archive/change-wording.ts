import type { BulkChange } from '#contract/calls/archive.ts';
import { type Message, msg } from '#contract/messages.ts';

interface Wording {
  name: Message;
  /** What follows from it. It may name the `{days}` of the bin. */
  warning: Message;
  report: Message;
}

const isMinor = msg('Readers are not told of an update, and an edit that waits goes on waiting.');

export const changeWording: Record<BulkChange['change'], Wording> = {
  addTag: {
    name: msg('Add a tag'),
    warning: isMinor,
    report: msg('Tag added to {done} of {total, plural, one {# article} other {# articles}}'),
  },
  removeTag: {
    name: msg('Remove a tag'),
    warning: isMinor,
    report: msg('Tag removed from {done} of {total, plural, one {# article} other {# articles}}'),
  },
  setPublisher: {
    name: msg('Set the publisher'),
    warning: isMinor,
    report: msg('Publisher set for {done} of {total, plural, one {# article} other {# articles}}'),
  },
  setAccess: {
    name: msg('Set the access'),
    warning: isMinor,
    report: msg('Access set for {done} of {total, plural, one {# article} other {# articles}}'),
  },
  unpublish: {
    name: msg('Unpublish'),
    warning: msg(
      'Live articles leave the site, and scheduled ones lose their set time. Their authors are told.',
    ),
    report: msg('{done} of {total, plural, one {# article} other {# articles}} unpublished'),
  },
  bin: {
    name: msg('Move to the bin'),
    warning: msg(
      'Each goes whole, with any edit that waits. You can restore it for {days, plural, one {# day} other {# days}}, and one that was live comes back unpublished.',
    ),
    report: msg('{done} of {total, plural, one {# article} other {# articles}} moved to the bin'),
  },
};
