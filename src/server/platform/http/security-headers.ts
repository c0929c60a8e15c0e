/** Further sources by directive, such as those of a payment provider. */
export type PolicySources = Partial<Record<'script-src' | 'connect-src' | 'frame-src', string[]>>;

/** Sent with every answer. A page replaces the policy with its own. */
export function securityHeaders(publicUrl: string): Record<string, string> {
  return {
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'strict-origin-when-cross-origin',
    'cross-origin-opener-policy': 'same-origin-allow-popups',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
}

export function pagePolicy(...additions: PolicySources[]): string {
  const sources = (directive: keyof PolicySources): string[] =>
    additions.flatMap((more) => more[directive] ?? []);
  const frames = sources('frame-src');
  return [
    ['default-src', "'none'"],
    ['script-src', "'self'", ...sources('script-src')],
    ['connect-src', "'self'", ...sources('connect-src')],
    ...(frames.length > 0 ? [['frame-src', ...frames]] : []),
    // Dialogs, toasts and charts place themselves with inline styles. Users' HTML cannot carry any.
    ['style-src', "'self'", "'unsafe-inline'"],
    // A picture field may hold any https address.
    ['img-src', "'self'", 'https:', 'data:', 'blob:'],
    // An imported story may play a file from its old site.
    ['media-src', "'self'", 'https:'],
    ['font-src', "'self'"],
    ['form-action', "'self'"],
    ['base-uri', "'none'"],
    ['frame-ancestors', "'none'"],
  ]
    .map((directive) => directive.join(' '))
    .join('; ');
}
