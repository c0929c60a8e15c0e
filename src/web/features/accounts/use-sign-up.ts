import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import type { signUpForm } from '#contract/calls/accounts.ts';
import { forgetAccessToken } from '#web/api/access-token.ts';
import { api, openApi } from '#web/api/api.ts';
import { greetNewReader } from './greeting.ts';
import { useFirebase } from './use-firebase.ts';

type SignUpValues = z.output<typeof signUpForm>;

interface SignUp {
  signUp: (values: SignUpValues) => Promise<void>;
  isDone: boolean;
}

const redirectDelayMs = 500;

/** Creates the account, saves its record, and hands the reader on to `signInPage`, signed out. */
export function useSignUp(signInPage: string): SignUp {
  const navigate = useNavigate();
  const firebase = useFirebase();
  // A retry goes on from the step that failed: a second sign-up would find the address taken.
  const progress = useRef<{ credentials?: string; isSaved?: boolean }>({});
  const [newEmail, setNewEmail] = useState<string>();

  useEffect(() => {
    if (!newEmail) return;
    const timer = setTimeout(
      () => void navigate(signInPage, { replace: true, state: { email: newEmail } }),
      redirectDelayMs,
    );
    return () => clearTimeout(timer);
  }, [navigate, newEmail, signInPage]);

  async function signUp(values: SignUpValues): Promise<void> {
    const credentials = `${values.email} ${values.password}`;
    if (progress.current.credentials !== credentials) {
      if (firebase) await (await firebase()).signUp(values);
      else await openApi('POST /auth/sign-up/email', { body: values });
      forgetAccessToken();
      progress.current = { credentials };
    }
    if (!progress.current.isSaved) {
      const { insertedId } = await api('POST /users', {
        body: { name: values.name, photoURL: values.image },
      });
      if (!insertedId) throw new Error('Failed to save user data.');
      progress.current.isSaved = true;
    }
    await openApi('POST /auth/sign-out');
    forgetAccessToken();
    greetNewReader('Please login to continue');
    setNewEmail(values.email);
  }

  return { signUp, isDone: newEmail !== undefined };
}
