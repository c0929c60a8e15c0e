import { type Message, msg } from '#contract/messages.ts';
import type { SponsorPlace } from '#contract/sponsors.ts';

export const placeNames: Record<SponsorPlace, Message> = {
  front: msg('On fronts'),
  section: msg('Under sections'),
  article: msg('Under articles'),
};
