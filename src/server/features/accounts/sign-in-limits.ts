import type { RateLimit } from '#server/platform/http/rate-limits.ts';

// A whole campus can share one address, so the limits by client alone are wide.
export const signUps: RateLimit = { what: 'sign-ups from your network', most: 60, minutes: 60 };
export const signIns: RateLimit = { what: 'sign-ins from your network', most: 200, minutes: 15 };
