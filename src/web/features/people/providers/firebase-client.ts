import { getApps, initializeApp } from '@firebase/app';
import {
  type Auth,
  browserPopupRedirectResolver,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  deleteUser,
  GithubAuthProvider,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  sendEmailVerification,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  signInWithPopup,
  signOut,
  updateProfile,
  type User,
} from '@firebase/auth';
import type { FirebaseProject } from '#contract/calls/providers.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import type { Provider } from '#contract/sign-in-failures.ts';
import { openApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { addressTaken, failPlainly } from './firebase-errors.ts';

export interface Entry {
  needsCode: boolean;
}

/** Each way in ends with the site's own session, or with its question for the second factor. */
export interface FirebaseClient {
  signIn: (email: string, password: string) => Promise<Entry>;
  signInWith: (provider: Provider) => Promise<Entry>;
  signUp: (person: { name: string; email: string; password: string }) => Promise<void>;
  sendResetMail: (email: string) => Promise<void>;
}

export function connectFirebase(project: FirebaseProject): FirebaseClient {
  const auth = authOf(project);

  async function trade(user: User): Promise<Entry> {
    try {
      const from = new URLSearchParams(location.search).get('from')?.slice(0, limits.address);
      await openApi('POST /jwt', { body: { idToken: await user.getIdToken(true), from } });
      return { needsCode: false };
    } catch (error) {
      if (error instanceof ApiError && error.code === 'needs-code') return { needsCode: true };
      throw error;
    }
  }

  async function enter({ user }: { user: User }): Promise<Entry> {
    try {
      return await trade(user);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'address-unverified') throw error;
      await sendEmailVerification(user);
      throw new Error(
        t('Please confirm your address with the link that we have just mailed you, then try again.'),
        {
          cause: error,
        },
      );
    } finally {
      await signOut(auth);
    }
  }

  async function register(user: User, displayName: string): Promise<void> {
    try {
      await updateProfile(user, { displayName });
      await trade(user);
      // The account works without this mail.
      await sendEmailVerification(user).catch(() => undefined);
    } catch (error) {
      // Half an account would make the next try find its own address taken.
      await deleteUser(user).catch(() => undefined);
      if (!(error instanceof ApiError) || error.code !== 'address-unverified') throw error;
      throw addressTaken();
    } finally {
      await signOut(auth);
    }
  }

  return {
    signIn: (email, password) =>
      signInWithEmailAndPassword(auth, email, password).then(enter).catch(failPlainly),
    signInWith: (provider) => signInWithPopup(auth, popupFor(provider)).then(enter).catch(failPlainly),
    signUp: ({ name, email, password }) =>
      createUserWithEmailAndPassword(auth, email, password)
        .then(({ user }) => register(user, name))
        .catch(failPlainly),
    sendResetMail: (email) =>
      sendPasswordResetEmail(auth, email).catch((error: unknown) => {
        // The answer must not tell who has an account.
        if (!(error instanceof Error && 'code' in error && error.code === 'auth/user-not-found'))
          failPlainly(error);
      }),
  };
}

function authOf({ emulatorHost, ...options }: FirebaseProject): Auth {
  const [started] = getApps();
  // Firebase's tokens are not stored: the site's session is the only one, so signing out ends everything.
  const auth = initializeAuth(started ?? initializeApp(options), {
    persistence: inMemoryPersistence,
    popupRedirectResolver: browserPopupRedirectResolver,
  });
  if (emulatorHost && !started)
    connectAuthEmulator(auth, `http://${emulatorHost}`, { disableWarnings: true });
  return auth;
}

function popupFor(provider: Provider): GoogleAuthProvider | GithubAuthProvider {
  const popup = provider === 'google' ? new GoogleAuthProvider() : new GithubAuthProvider();
  popup.addScope(provider === 'google' ? 'email' : 'user:email');
  return popup;
}
