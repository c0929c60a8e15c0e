import { github, google } from 'better-auth/social-providers';
import { z } from 'zod';
import type { Provider } from '#contract/sign-in-failures.ts';
import type { Settings } from '#server/platform/settings.ts';
import { type OutsideIdentity, outsideProfile } from './link-identity.ts';

export interface OAuthProvider {
  consentPage: (state: string, codeVerifier: string) => Promise<string>;
  /** Trades the code for the person's profile. The provider's tokens go no further than this. */
  identify: (code: string, codeVerifier: string) => Promise<OutsideIdentity>;
}

const subjects = z.object({ sub: z.unknown().optional(), id: z.unknown().optional() });

export function callbackAddress(publicUrl: string, provider: Provider): string {
  return `${publicUrl}/api/auth/callback/${provider}`;
}

/** Better Auth speaks each provider's protocol. Undefined while this one is not configured. */
export function oauthProvider({ services, publicUrl }: Settings, name: Provider): OAuthProvider | undefined {
  const client = services[name];
  if (!client) return undefined;
  const provider = name === 'google' ? google({ ...client, prompt: 'select_account' }) : github(client);
  const redirectURI = callbackAddress(publicUrl, name);

  async function identify(code: string, codeVerifier: string): Promise<OutsideIdentity> {
    const tokens = await provider.validateAuthorizationCode({ code, codeVerifier, redirectURI });
    if (!tokens?.accessToken) throw new Error('The code earned no token.');
    const found = await provider.getUserInfo(tokens);
    if (!found) throw new Error('The profile could not be read.');
    const { sub, id } = subjects.parse(found.data);
    const { email, emailVerified: isVerified, image: picture } = found.user;
    const profile = { subject: sub ?? id, email, isVerified, name: found.user.name, picture };
    return { service: name, ...outsideProfile.parse(profile) };
  }

  return {
    consentPage: async (state, codeVerifier) =>
      (await provider.createAuthorizationURL({ state, codeVerifier, redirectURI })).href,
    identify: (code, codeVerifier) => within(services.timeoutMs, identify(code, codeVerifier)),
  };
}

/** The providers take no abort signal. Their work changes nothing here, so it is safe to walk away from. */
function within<Result>(timeoutMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer came in ${timeoutMs} ms.`)), timeoutMs);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
