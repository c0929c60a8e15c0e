import type { ReactNode } from 'react';
import { PageHeader } from '#web/ui/page.tsx';

interface NameplateProps {
  picture: ReactNode;
  kicker: string;
  name: string;
  description?: string;
  actions?: ReactNode;
}

/** The head of a publisher's or a reader's page. */
export function Nameplate({ picture, kicker, name, description, actions }: NameplateProps): ReactNode {
  return (
    <div className="mb-8 flex gap-x-7 gap-y-4 max-sm:flex-col sm:items-center md:mb-10">
      {picture}
      <PageHeader
        kicker={kicker}
        title={name}
        subtitle={description}
        actions={actions}
        className="mb-0 min-w-0 grow"
      />
    </div>
  );
}
