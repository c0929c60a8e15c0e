import { createHash, randomUUID } from 'node:crypto';
import { UnsecuredJWT } from 'jose';

export const oauthSettings = {
  GOOGLE_CLIENT_ID: 'google-client',
  GOOGLE_CLIENT_SECRET: 'google-client-secret',
  GITHUB_CLIENT_ID: 'github-client',
  GITHUB_CLIENT_SECRET: 'github-client-secret',
};
export const tokenPrefix = 'provider-token-';

/** The authorization code flow with PKCE. `person` is who consents; without one, consent is denied. */
export function oauthStandIn() {
  const grants = new Map();
  const holders = new Map();
  const standIn = { person: undefined };

  function consent({ query }) {
    const code = randomUUID();
    grants.set(code, { person: standIn.person, query });
    const outcome = standIn.person ? { code } : { error: 'access_denied' };
    const search = new URLSearchParams({ ...outcome, state: query.get('state') });
    return { status: 302, location: `${query.get('redirect_uri')}?${search}` };
  }

  function redeem(provider, body, { badKeys, badCode }) {
    const form = new URLSearchParams(body);
    if (form.get('client_secret') !== `${provider}-client-secret`) return badKeys;
    const { person, query } = grants.get(form.get('code')) ?? {};
    grants.delete(form.get('code'));
    const challenge = createHash('sha256')
      .update(String(form.get('code_verifier')))
      .digest('base64url');
    const isSameFlow = ['client_id', 'redirect_uri'].every((name) => query?.get(name) === form.get(name));
    if (!isSameFlow || query.get('code_challenge') !== challenge) return badCode;

    const token = tokenPrefix + randomUUID();
    holders.set(`Bearer ${token}`, person);
    const { id, email, isVerified, name, picture } = person;
    const claims = { sub: String(id), email, email_verified: isVerified, name, picture };
    const idToken = provider === 'google' ? new UnsecuredJWT(claims).encode() : undefined;
    return { json: { access_token: token, token_type: 'bearer', id_token: idToken } };
  }

  function about(describe) {
    return ({ headers }) => {
      const person = holders.get(headers.authorization);
      return person ? { json: describe(person) } : { status: 401, json: { message: 'Bad credentials' } };
    };
  }

  standIn.routes = {
    'accounts.google.com/o/oauth2/v2/auth': consent,
    'oauth2.googleapis.com/token': ({ body }) =>
      redeem('google', body, {
        badKeys: { status: 401, json: { error: 'invalid_client' } },
        badCode: { status: 400, json: { error: 'invalid_grant' } },
      }),
    'github.com/login/oauth/authorize': consent,
    'github.com/login/oauth/access_token': ({ body }) =>
      redeem('github', body, {
        badKeys: { json: { error: 'incorrect_client_credentials' } },
        badCode: { json: { error: 'bad_verification_code' } },
      }),
    'api.github.com/user': about(({ id, name = null, picture }) => ({
      id,
      login: `desk-${id}`,
      name,
      email: null,
      avatar_url: picture,
    })),
    'api.github.com/user/emails': about(({ email, isVerified }) =>
      email ? [{ email, primary: true, verified: isVerified }] : [],
    ),
  };
  return standIn;
}
