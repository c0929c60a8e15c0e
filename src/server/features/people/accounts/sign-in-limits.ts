import { crowd, type RateLimit } from '#server/platform/http/rate-limits.ts';

export const signUps: RateLimit = { what: 'sign-ups from your network', most: crowd, minutes: 60 };
export const signIns: RateLimit = { what: 'sign-ins from your network', most: 3 * crowd, minutes: 15 };
