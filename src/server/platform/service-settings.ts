import { z } from 'zod';

const text = z.string().optional();
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional();
const smtpAddress = z
  .url({ protocol: /^smtps?$/, error: 'must be an address like smtps://user:password@host' })
  .optional();

function prefixed(pattern: RegExp, examples: string): z.ZodOptional<z.ZodString> {
  return z.string().regex(pattern, `must start with ${examples}`).optional();
}

const variables = z.object({
  STRIPE_SECRET_KEY: prefixed(/^[sr]k_/, 'sk_ or rk_'),
  STRIPE_PUBLISHABLE_KEY: prefixed(/^pk_/, 'pk_'),
  STRIPE_WEBHOOK_SECRET: prefixed(/^whsec_/, 'whsec_'),
  STRIPE_API_URL: webAddress,
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  GITHUB_CLIENT_ID: text,
  GITHUB_CLIENT_SECRET: text,
  FIREBASE_PROJECT_ID: text,
  FIREBASE_API_KEY: z
    .string()
    .regex(/^[^:]+$/, 'must not contain a colon')
    .optional(),
  FIREBASE_AUTH_DOMAIN: z.hostname('must be a host name like my-paper.firebaseapp.com').optional(),
  FIREBASE_AUTH_EMULATOR_HOST: z
    .string()
    .regex(/^[\w.[\]:-]+:\d+$/, 'must be a host and port')
    .optional(),
  IMGBB_API_KEY: text,
  IMGBB_API_URL: webAddress,
  S3_ENDPOINT: webAddress,
  S3_BUCKET: text,
  S3_REGION: text,
  S3_ACCESS_KEY_ID: text,
  S3_SECRET_ACCESS_KEY: text,
  SMTP_URL: smtpAddress,
  BULK_SMTP_URL: smtpAddress,
  MAIL_FROM: text,
  MAIL_RATE: z.coerce.number('must be a number of letters a minute').min(1, 'must be at least 1').optional(),
  MAIL_WEBHOOK_SECRET: z.string().min(16, 'must be at least 16 characters long').optional(),
  MAILGUN_SIGNING_KEY: text,
  DKIM_SELECTOR: z
    .string()
    .regex(/^[\w.-]+(?: *, *[\w.-]+)*$/, 'must be the part of a DKIM record’s name before ._domainkey')
    .optional(),
  SERVICE_TIMEOUT_MS: z.coerce.number('must be a number').min(100, 'must be at least 100').default(15_000),
});

type Variables = z.output<typeof variables>;

/** A service is switched on by these settings, all of them together. */
const neededTogether: (keyof Variables)[][] = [
  ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['GITHUB_CLIENT_ID', 'GITHUB_CLIENT_SECRET'],
  ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
];

/** Each does nothing without the other. That stops no start, so a service can be switched off by its key alone. */
const dependent: { name: keyof Variables; needs: keyof Variables }[] = [
  { name: 'STRIPE_WEBHOOK_SECRET', needs: 'STRIPE_SECRET_KEY' },
  { name: 'STRIPE_API_URL', needs: 'STRIPE_SECRET_KEY' },
  { name: 'FIREBASE_API_KEY', needs: 'FIREBASE_PROJECT_ID' },
  { name: 'FIREBASE_AUTH_DOMAIN', needs: 'FIREBASE_API_KEY' },
  { name: 'FIREBASE_AUTH_EMULATOR_HOST', needs: 'FIREBASE_PROJECT_ID' },
  { name: 'IMGBB_API_URL', needs: 'IMGBB_API_KEY' },
  { name: 'S3_REGION', needs: 'S3_ENDPOINT' },
  { name: 'MAIL_FROM', needs: 'SMTP_URL' },
  { name: 'BULK_SMTP_URL', needs: 'SMTP_URL' },
  { name: 'DKIM_SELECTOR', needs: 'SMTP_URL' },
  { name: 'MAIL_RATE', needs: 'SMTP_URL' },
  { name: 'MAIL_WEBHOOK_SECRET', needs: 'SMTP_URL' },
  { name: 'MAILGUN_SIGNING_KEY', needs: 'SMTP_URL' },
];

export interface OAuthClient {
  clientId: string;
  clientSecret: string;
}

/** The outside services. Each is undefined while it is not configured. */
export interface Services {
  /** The longest wait for any one answer from a service. */
  timeoutMs: number;
  /** Settings that were given without the one they need. */
  idleSettings: typeof dependent;
  stripe?: { secretKey: string; publishableKey: string; webhookSecret?: string; apiUrl?: string };
  google?: OAuthClient;
  github?: OAuthClient;
  /** Without an API key, ID tokens are accepted but the pages do not sign in through Firebase. */
  firebase?: { projectId: string; apiKey?: string; authDomain: string; emulatorHost?: string };
  imgbb?: { apiKey: string; apiUrl?: string };
  s3?: { endpoint: string; bucket: string; region: string; accessKeyId: string; secretAccessKey: string };
  smtp?: {
    url: string;
    from?: string;
    bulkUrl?: string;
    lettersPerMinute?: number;
    webhookSecret?: string;
    mailgunKey?: string;
    dkimSelectors: string[];
  };
}

export const serviceVariables = variables
  .superRefine((given, context) => {
    for (const group of neededTogether) {
      const present = group.find((name) => given[name]);
      for (const missing of present ? group.filter((name) => !given[name]) : []) {
        context.addIssue({ code: 'custom', path: [missing], message: `is needed beside ${present ?? ''}` });
      }
    }
  })
  .transform(toServices);

function toServices(given: Variables): Services {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_PUBLISHABLE_KEY: publishableKey = '' } = given;
  const { S3_ENDPOINT: endpoint, S3_BUCKET: bucket = '', S3_REGION: region = 'us-east-1' } = given;
  const { S3_ACCESS_KEY_ID: accessKeyId = '', S3_SECRET_ACCESS_KEY: secretAccessKey = '' } = given;
  const projectId = given.FIREBASE_PROJECT_ID;
  return {
    timeoutMs: given.SERVICE_TIMEOUT_MS,
    idleSettings: dependent.filter(({ name, needs }) => given[name] && !given[needs]),
    stripe: secretKey
      ? {
          secretKey,
          publishableKey,
          webhookSecret: given.STRIPE_WEBHOOK_SECRET,
          apiUrl: given.STRIPE_API_URL,
        }
      : undefined,
    google: oauthClient(given.GOOGLE_CLIENT_ID, given.GOOGLE_CLIENT_SECRET),
    github: oauthClient(given.GITHUB_CLIENT_ID, given.GITHUB_CLIENT_SECRET),
    firebase: projectId
      ? {
          projectId,
          apiKey: given.FIREBASE_API_KEY,
          authDomain: given.FIREBASE_AUTH_DOMAIN ?? `${projectId}.firebaseapp.com`,
          emulatorHost: given.FIREBASE_AUTH_EMULATOR_HOST,
        }
      : undefined,
    imgbb: given.IMGBB_API_KEY ? { apiKey: given.IMGBB_API_KEY, apiUrl: given.IMGBB_API_URL } : undefined,
    s3: endpoint ? { endpoint, bucket, region, accessKeyId, secretAccessKey } : undefined,
    smtp: given.SMTP_URL
      ? {
          url: given.SMTP_URL,
          from: given.MAIL_FROM,
          bulkUrl: given.BULK_SMTP_URL,
          lettersPerMinute: given.MAIL_RATE,
          webhookSecret: given.MAIL_WEBHOOK_SECRET,
          mailgunKey: given.MAILGUN_SIGNING_KEY,
          dkimSelectors: given.DKIM_SELECTOR?.split(/ *, */) ?? [],
        }
      : undefined,
  };
}

function oauthClient(
  clientId: string | undefined,
  clientSecret: string | undefined,
): OAuthClient | undefined {
  return clientId && clientSecret ? { clientId, clientSecret } : undefined;
}
