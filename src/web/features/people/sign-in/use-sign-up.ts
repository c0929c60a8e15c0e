import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import { signUpForm } from '#contract/calls/sign-in.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { forgetAccessToken } from '#web/api/access-token.ts';
import { api, openApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { welcome } from '#web/features/people/accounts/greeting.ts';
import { useFirebase } from '#web/features/people/providers/use-firebase.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { announce } from '#web/ui/popups.ts';

type SignUpValues = z.output<typeof signUpForm>;

interface SignUp {
  signUp: (values: SignUpValues) => Promise<void>;
  isDone: boolean;
}

const redirectDelayMs = 500;
/** On the way to paying, the greeting is gone by the time that the form has loaded. */
const glanceMs = 1200;

/**
 * Creates the account and saves its record. A reader on the way to `destination` arrives there signed in.
 * Any other is handed on to the sign-in page, signed out.
 */
export function useSignUp(destination: string, beforeArrival?: () => Promise<unknown>): SignUp {
  const { enter } = useSession();
  const navigate = useNavigate();
  const firebase = useFirebase();
  // A retry goes on from the step that failed: a second sign-up would find the address taken.
  const progress = useRef<{ credentials?: string; isSaved?: boolean }>({});
  const unanswered = useRef<string>(undefined);
  const [newEmail, setNewEmail] = useState<string>();

  useEffect(() => {
    if (!newEmail) return;
    const timer = setTimeout(
      () => void navigate('/signIn', { replace: true, state: { email: newEmail } }),
      redirectDelayMs,
    );
    return () => clearTimeout(timer);
  }, [navigate, newEmail]);

  async function register(body: SignUpValues, credentials: string): Promise<void> {
    const from = destination.slice(0, limits.address);
    await openApi('POST /auth/sign-up/email', { body: { ...body, from } }).catch(async (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 0 || error.status >= 500) unanswered.current = credentials;
      if (error.status !== 409 || unanswered.current !== credentials) throw error;
      // The try whose answer was lost may be what took the address.
      const outcome = await openApi('POST /auth/sign-in/email', { body }).catch(() => undefined);
      if (!outcome || 'needsCode' in outcome) throw error;
    });
  }

  async function signUp(values: SignUpValues): Promise<void> {
    const credentials = `${values.email} ${values.password}`;
    if (progress.current.credentials !== credentials) {
      if (firebase) await (await firebase()).signUp(values);
      else await register(values, credentials);
      forgetAccessToken();
      progress.current = { credentials };
    }
    if (!progress.current.isSaved) {
      const { insertedId } = await api('POST /users', {
        body: { name: values.name, photoURL: values.image },
      });
      if (!insertedId) throw new Error(t('Failed to save user data.'));
      progress.current.isSaved = true;
    }
    await beforeArrival?.();
    if (destination.startsWith('/payment?')) return enter(destination, { ...welcome(), duration: glanceMs });
    if (destination !== '/') return enter(destination, welcome());
    await openApi('POST /auth/sign-out');
    forgetAccessToken();
    void announce(welcome(t('Please login to continue')));
    setNewEmail(values.email);
  }

  return { signUp, isDone: newEmail !== undefined };
}
