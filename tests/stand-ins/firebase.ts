import { randomUUID } from 'node:crypto';
import { decodeJwt, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';

export const firebaseSettings = { FIREBASE_PROJECT_ID: 'test-paper', FIREBASE_API_KEY: 'firebase-web-key' };

// As much of Google's frame library as the SDK uses to hear from its popup.
const frameLibrary = `
  const frame = {
    restyle: async () => {},
    ping: async (answer) => answer(),
    register: (_type, listener) => addEventListener('message', ({ data }) => data.authEvent && listener(data)),
    // The SDK throws from this callback even after a good answer.
    send: (_type, _message, answer) => Promise.resolve([{ webStorageSupport: true }]).then(answer).catch(() => {}),
  };
  window.gapi = {
    load: (_name, { callback }) => callback(),
    iframes: { Iframe: {}, getContext: () => ({ open: (_options, opened) => opened(frame) }) },
  };`;

// reCAPTCHA's first script only loads a second, which calls home and gets its token from a frame.
const recaptchaLoader = (onload) => `
  document.head.append(Object.assign(document.createElement('script'), {
    src: 'https://www.gstatic.com/recaptcha/releases/current/recaptcha__en.js',
    onload: () => window['${onload}'](),
  }));`;
const recaptchaLibrary = `
  async function execute() {
    await fetch('https://www.google.com/recaptcha/enterprise/clr', { method: 'POST' });
    const src = 'https://www.google.com/recaptcha/enterprise/anchor';
    document.body.append(Object.assign(document.createElement('iframe'), { src, hidden: true }));
    return new Promise((resolve) => addEventListener('message', ({ data }) => data.token && resolve(data.token)));
  }
  window.grecaptcha = { enterprise: { ready: (run) => run(), execute } };`;
const guardedByRecaptcha = ['accounts:signUp', 'accounts:signInWithPassword'];

/**
 * The identity toolkit, the token service, the popup and the published keys of one project. Set
 * `enforcesRecaptcha`, or `keyIsOnlyFor` to a site's address, as an operator can in Google's console.
 */
export async function firebaseStandIn() {
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'current', alg: 'RS256', use: 'sig' }];
  const users = new Map();
  const standIn = { users, mails: [], person: undefined, idToken };

  /** `key: null` leaves the token unsigned, as the emulator does. */
  function idToken(
    claims,
    { key = privateKey, kid = 'current', project = 'test-paper', now = new Date() } = {},
  ) {
    const iat = Math.floor(now / 1000);
    const all = {
      iss: `https://securetoken.google.com/${project}`,
      aud: project,
      iat,
      exp: iat + 3600,
      ...claims,
    };
    return key
      ? new SignJWT(all).setProtectedHeader({ alg: 'RS256', kid }).sign(key)
      : new UnsecuredJWT(all).encode();
  }

  const refuse = (message, code = 400) => ({ status: code, json: { error: { code, message } } });
  const byEmail = (email) => [...users.values()].find((user) => user.email === email);
  const byToken = (token) => users.get(decodeJwt(token).sub);
  const tokenOf = ({ localId, email, emailVerified, displayName }) =>
    idToken({ sub: localId, email, email_verified: emailVerified, name: displayName });
  const signedIn = async (user) => ({
    json: {
      localId: user.localId,
      idToken: await tokenOf(user),
      refreshToken: user.localId,
      expiresIn: '3600',
    },
  });

  function add(fields) {
    const user = { localId: randomUUID(), emailVerified: false, ...fields };
    users.set(user.localId, user);
    return user;
  }

  const toolkit = {
    projects: () => ({ json: { authorizedDomains: ['127.0.0.1'] } }),
    'accounts:signUp': ({ email, password }) =>
      byEmail(email) ? refuse('EMAIL_EXISTS') : signedIn(add({ email, password })),
    'accounts:signInWithPassword'({ email, password }) {
      const user = byEmail(email);
      if (user?.password !== password) return refuse('INVALID_LOGIN_CREDENTIALS');
      return user.refusal ? refuse(user.refusal) : signedIn(user);
    },
    'accounts:signInWithIdp': () => signedIn(byEmail(standIn.person.email) ?? add(standIn.person)),
    'accounts:lookup': (asked) => ({ json: { users: [{ ...byToken(asked.idToken), password: undefined }] } }),
    'accounts:update': ({ displayName, ...asked }) => ({
      json: Object.assign(byToken(asked.idToken), { displayName }),
    }),
    'accounts:delete'(asked) {
      users.delete(byToken(asked.idToken).localId);
      return { json: {} };
    },
    'accounts:sendOobCode'({ requestType, ...asked }) {
      const user = asked.email ? byEmail(asked.email) : byToken(asked.idToken);
      if (!user) return refuse('EMAIL_NOT_FOUND');
      standIn.mails.push(`${requestType} ${user.email}`);
      return { json: { email: user.email } };
    },
  };

  standIn.routes = {
    'www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com': () => ({
      json: { keys },
    }),
    async 'securetoken.googleapis.com/v1/token'({ body }) {
      const user = users.get(new URLSearchParams(body).get('refresh_token'));
      return { json: { access_token: await tokenOf(user), refresh_token: user.localId, expires_in: '3600' } };
    },
    'identitytoolkit.googleapis.com/v2/recaptchaConfig': () => ({
      json: {
        recaptchaKey: 'projects/1/keys/site-key',
        recaptchaEnforcementState: [{ provider: 'EMAIL_PASSWORD_PROVIDER', enforcementState: 'ENFORCE' }],
      },
    }),
    'www.google.com/recaptcha/enterprise.js': ({ query }) => ({
      type: 'text/javascript',
      content: recaptchaLoader(query.get('onload')),
    }),
    'www.gstatic.com/recaptcha/releases/current/recaptcha__en.js': () => ({
      type: 'text/javascript',
      content: recaptchaLibrary,
    }),
    'www.google.com/recaptcha/enterprise/clr': () => ({ json: {} }),
    'www.google.com/recaptcha/enterprise/anchor': () => ({
      type: 'text/html',
      content: `<script>parent.postMessage({ token: 'a-person' }, '*')</script>`,
    }),
    'apis.google.com/js/api.js': ({ query }) => ({
      type: 'text/javascript',
      content: `${frameLibrary} window['${query.get('onload')}']();`,
    }),
    'test-paper.firebaseapp.com/__/auth/handler'({ query }) {
      const authEvent = {
        type: query.get('authType'),
        eventId: query.get('eventId'),
        urlResponse: 'x',
        sessionId: 'x',
      };
      return {
        type: 'text/html',
        content: `<script>opener.postMessage(${JSON.stringify({ authEvent })}, '*')</script>`,
      };
    },
  };
  for (const [name, answer] of Object.entries(toolkit)) {
    standIn.routes[`identitytoolkit.googleapis.com/v1/${name}`] = ({ query, body, headers }) => {
      if (query.get('key') !== firebaseSettings.FIREBASE_API_KEY)
        return refuse('API key not valid. Please pass a valid API key.');
      if (standIn.keyIsOnlyFor && !headers.referer?.startsWith(standIn.keyIsOnlyFor))
        return refuse(`Requests from referer ${headers.referer ?? '<empty>'} are blocked.`, 403);
      const asked = JSON.parse(body || '{}');
      if (
        standIn.enforcesRecaptcha &&
        guardedByRecaptcha.includes(name) &&
        asked.captchaResponse !== 'a-person'
      )
        return refuse(asked.captchaResponse ? 'INVALID_RECAPTCHA_TOKEN' : 'MISSING_RECAPTCHA_TOKEN');
      return answer(asked);
    };
  }
  return standIn;
}
