import { z } from 'zod';
import { type Provider, providerNames, providers } from '#contract/sign-in-failures.ts';
import type { Finding } from '#server/platform/finding.ts';
import type { Settings } from '#server/platform/settings.ts';
import { firebaseKeysAddress, trustsEmulator } from './firebase-tokens.ts';
import { callbackAddress } from './oauth-providers.ts';

const tokenEndpoints: Record<Provider, string> = {
  google: 'https://oauth2.googleapis.com/token',
  github: 'https://github.com/login/oauth/access_token',
};

const refusal = z.object({ error: z.string() });
const keySet = z.object({ keys: z.array(z.unknown()).min(1) });
const project = z.object({ authorizedDomains: z.array(z.string()) });

export function checkSignIn(settings: Settings): Promise<Finding[]> {
  return Promise.all([...providers.map((name) => checkProvider(settings, name)), checkFirebase(settings)]);
}

/** Offers a code that is no code. A provider checks the keys first, so its complaint tells which is wrong. */
async function checkProvider({ services, publicUrl }: Settings, name: Provider): Promise<Finding> {
  const subject = `${providerNames[name]} sign-in`;
  const client = services[name];
  const prefix = name.toUpperCase();
  if (!client) return { subject, state: 'off', says: `${prefix}_CLIENT_ID is not set.` };
  const callback = callbackAddress(publicUrl, name);
  const form = new URLSearchParams({
    grant_type: 'authorization_code',
    code: 'broadsheet-doctor',
    client_id: client.clientId,
    client_secret: client.clientSecret,
    redirect_uri: callback,
  });
  const error = refusal.safeParse((await ask(tokenEndpoints[name], services.timeoutMs, { form }))?.body).data
    ?.error;
  switch (error) {
    case 'invalid_grant':
    case 'bad_verification_code':
      return { subject, state: 'ok', says: `The keys are accepted. The callback address is ${callback}.` };
    case 'redirect_uri_mismatch':
      return {
        subject,
        state: 'failed',
        says: 'The callback address is refused.',
        fix: `Register ${callback}.`,
      };
    case 'invalid_client':
    case 'incorrect_client_credentials':
    case 'Not Found': {
      const fix = `Copy ${prefix}_CLIENT_ID and ${prefix}_CLIENT_SECRET again.`;
      return { subject, state: 'failed', says: 'The keys are refused.', fix };
    }
    default:
      return unreachable(subject, tokenEndpoints[name]);
  }
}

async function checkFirebase(settings: Settings): Promise<Finding> {
  const subject = 'Firebase';
  const { firebase, timeoutMs } = settings.services;
  if (!firebase) return { subject, state: 'off', says: 'FIREBASE_PROJECT_ID is not set.' };
  const { apiKey, emulatorHost } = firebase;
  if (emulatorHost && !trustsEmulator(settings)) {
    const says = "The emulator's tokens are refused, because the site is not on loopback alone.";
    return { subject, state: 'failed', says, fix: 'Unset FIREBASE_AUTH_EMULATOR_HOST.' };
  }
  if (!emulatorHost && !keySet.safeParse((await ask(firebaseKeysAddress, timeoutMs))?.body).success) {
    return unreachable(subject, firebaseKeysAddress);
  }
  if (!apiKey)
    return { subject, state: 'ok', says: 'ID tokens are accepted. The pages do not use Firebase.' };

  const toolkit = `${emulatorHost ? `http://${emulatorHost}/` : 'https://'}identitytoolkit.googleapis.com`;
  // A key may be restricted to the site's pages.
  const referer = `${new URL(settings.publicUrl).origin}/`;
  const answer = await ask(`${toolkit}/v1/projects?key=${encodeURIComponent(apiKey)}`, timeoutMs, {
    referer,
  });
  if (answer?.status === 400 || answer?.status === 403) {
    const fix = 'Copy FIREBASE_API_KEY again, and switch Authentication on in the Firebase console.';
    return { subject, state: 'failed', says: 'The API key is refused.', fix };
  }
  const domains = project.safeParse(answer?.body).data?.authorizedDomains;
  if (!domains) return unreachable(subject, toolkit);
  const { hostname } = new URL(settings.publicUrl);
  if (emulatorHost || domains.some((domain) => `.${hostname}`.endsWith(`.${domain}`))) {
    return { subject, state: 'ok', says: 'The API key is accepted, and the pages sign in through Firebase.' };
  }
  const fix = `Add ${hostname} under Authentication, Settings, Authorized domains.`;
  return { subject, state: 'warning', says: 'Google and GitHub popups will be refused.', fix };
}

async function ask(
  address: string,
  timeoutMs: number,
  { form, referer }: { form?: URLSearchParams; referer?: string } = {},
): Promise<{ status: number; body: unknown } | undefined> {
  try {
    const response = await fetch(address, {
      method: form ? 'POST' : 'GET',
      body: form,
      headers: { accept: 'application/json', ...(referer && { referer }) },
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: response.status, body: await response.json() };
  } catch {
    return undefined;
  }
}

function unreachable(subject: string, address: string): Finding {
  const { host } = new URL(address);
  const fix = `Check that this machine can reach ${host}, and try again.`;
  return { subject, state: 'failed', says: `No usable answer came from ${host}.`, fix };
}
