import type { AccessLevel } from '#contract/choices.ts';
import { type Message, msg } from '#contract/messages.ts';

/** Each answers “Who can read it”. */
export const accessNames: Record<AccessLevel, Message> = {
  public: msg('Everyone'),
  registered: msg('Registered readers'),
  premium: msg('Paying readers'),
};
