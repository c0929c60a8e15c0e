import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import {
  isSignInFailure,
  type Provider,
  providerNames,
  providers,
  signInFailures,
} from '#contract/sign-in-failures.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { useSignIn } from './use-sign-in.ts';

/** A button for each provider that the site offers, and why the last try with one failed. */
export function ProviderButtons({ destination }: { destination: string }): ReactNode {
  const { signIn } = useSite();
  const [search] = useSearchParams();
  const isHydrated = useHydrated();
  const [chosen, setChosen] = useState<Provider>();
  const { withProvider } = useSignIn(destination);
  const { submit, isBusy, failure } = useSubmit((provider: Provider) => {
    setChosen(provider);
    return withProvider(provider);
  });
  const offered = signIn.firebase ? providers : signIn.providers;
  if (offered.length === 0) return null;
  const message = chosen ? failure : returnedFailure(search);

  return (
    <div className="mb-5 flex flex-col gap-3">
      {message && <Notice kind="error">{message}</Notice>}
      {offered.map((provider) => (
        <Button
          key={provider}
          variant="secondary"
          busy={isBusy && chosen === provider}
          disabled={!isHydrated || (isBusy && chosen !== provider)}
          onClick={() => void submit(provider)}
        >
          {t('Continue with {provider}', { provider: providerNames[provider] })}
        </Button>
      ))}
      <p className="mt-2 flex items-center gap-3 text-sm text-soft">
        <span className="flex-1 border-t" />
        {t('or with your e-mail address')}
        <span className="flex-1 border-t" />
      </p>
    </div>
  );
}

function returnedFailure(search: URLSearchParams): string | undefined {
  const provider = providers.find((name) => name === search.get('provider'));
  const failure = search.get('failure') ?? '';
  return provider && isSignInFailure(failure) ? signInFailures[failure](providerNames[provider]) : undefined;
}
