import { useEffect } from 'react';
import type { FirebaseProject } from '#contract/calls/providers.ts';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import type { FirebaseClient } from './firebase-client.ts';

type LoadFirebase = () => Promise<FirebaseClient>;

/** Undefined unless the site signs in through Firebase. Only then is the SDK fetched. */
export function useFirebase(): LoadFirebase | undefined {
  const { firebase } = useSite().signIn;
  // Ahead of the click, because browsers block a popup that opens long after it.
  useEffect(() => {
    if (firebase) load(firebase).catch(() => undefined);
  }, [firebase]);
  return firebase ? () => load(firebase) : undefined;
}

async function load(project: FirebaseProject): Promise<FirebaseClient> {
  const { connectFirebase } = await import('./firebase-client.ts').catch((cause: unknown) => {
    throw new Error(t('The sign-in could not be loaded. Check your connection and reload the page.'), {
      cause,
    });
  });
  return connectFirebase(project);
}
