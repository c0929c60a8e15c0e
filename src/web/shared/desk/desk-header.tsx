import type { ReactNode } from 'react';
import { PageHeader } from '#web/ui/page.tsx';

interface DeskHeaderProps {
  title: string;
  subtitle: ReactNode;
  search?: ReactNode;
  action?: ReactNode;
}

export function DeskHeader({ title, subtitle, search, action }: DeskHeaderProps): ReactNode {
  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-4">
      <PageHeader compact title={title} subtitle={subtitle} className="mb-0" />
      {search}
      {action}
    </div>
  );
}
