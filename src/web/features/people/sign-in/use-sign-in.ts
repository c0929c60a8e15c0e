import { useNavigate } from 'react-router';
import { prefixed } from '#contract/language-prefix.ts';
import type { Provider } from '#contract/sign-in-failures.ts';
import { openApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { greetOnReturn, welcomeBack } from '#web/features/people/accounts/greeting.ts';
import type { Entry } from '#web/features/people/providers/firebase-client.ts';
import { useFirebase } from '#web/features/people/providers/use-firebase.ts';
import { signInCodePath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';

interface SignIn {
  withPassword: (credentials: { email: string; password: string }) => Promise<void>;
  withProvider: (provider: Provider) => Promise<void>;
}

/** The ways in. Each ends at `destination`, or at the page that asks for the second factor. */
export function useSignIn(destination: string): SignIn {
  const { enter } = useSession();
  const { now } = usePageFacts();
  const navigate = useNavigate();
  const firebase = useFirebase();

  async function goOn({ needsCode }: Entry): Promise<void> {
    if (needsCode) return navigate(signInCodePath(destination), { replace: true });
    await enter(destination, welcomeBack());
  }

  return {
    // The site is asked first, so that its own passwords stay with it and work while Firebase is down.
    async withPassword(body) {
      const entry = await openApi('POST /auth/sign-in/email', { body }).then(
        (outcome) => ({ needsCode: 'needsCode' in outcome }),
        async (error: unknown) => {
          if (!firebase || !(error instanceof ApiError) || ![401, 429].includes(error.status)) throw error;
          return (await firebase()).signIn(body.email, body.password);
        },
      );
      await goOn(entry);
    },

    async withProvider(provider) {
      if (firebase) return goOn(await (await firebase()).signInWith(provider));
      const { url } = await openApi('POST /auth/sign-in/social', {
        body: { provider, from: prefixed(destination) },
      });
      greetOnReturn(now);
      location.assign(url);
    },
  };
}
