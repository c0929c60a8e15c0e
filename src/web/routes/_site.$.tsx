import type { ReactNode } from 'react';
import { data, redirectDocument } from 'react-router';
import { unprefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { NotFound } from '#web/screens/shell/error-screen.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';
import type { Route } from './+types/_site.$.ts';

/** A tab from before an upgrade may ask for the data of a reading page, which has none. */
export const middleware: Route.MiddlewareFunction[] = [
  ({ url }) => {
    if (matchReadingAddress(url.pathname)) throw redirectDocument(unprefixed(url.pathname) + url.search);
  },
];

export function loader(): ReturnType<typeof data<null>> {
  return data(null, 404);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Page not found'));
}

export default function UnknownPage(): ReactNode {
  return <NotFound />;
}
