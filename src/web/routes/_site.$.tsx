import type { ReactNode } from 'react';
import { data } from 'react-router';
import { t } from '#contract/messages.ts';
import { NotFound } from '#web/screens/shell/error-screen.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.$.ts';

export function loader(): ReturnType<typeof data<null>> {
  return data(null, 404);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Page not found'));
}

export default function UnknownPage(): ReactNode {
  return <NotFound />;
}
