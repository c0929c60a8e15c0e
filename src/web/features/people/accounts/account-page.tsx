import type { ReactNode } from 'react';
import { Page, PageHeader } from '#web/ui/page.tsx';

interface AccountPageProps {
  title: string;
  subtitle?: string;
  /** The way to the neighbouring page, under a rule. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The narrow column that every account form stands in. */
export function AccountPage({ title, subtitle, footer, children }: AccountPageProps): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title={title} subtitle={subtitle} />
      {children}
      {footer && <p className="mt-8 border-t pt-5 text-sm text-soft">{footer}</p>}
    </Page>
  );
}
