import type { ReactNode } from 'react';
import { SectionHeading } from '#web/ui/page.tsx';

export interface SectionWords {
  title: string;
  subtitle?: string;
}

interface SectionProps extends SectionWords {
  id: string;
  children: ReactNode;
}

/** Below the news, a section's heading steps into the margin. */
export function SideHeadedSection({ id, title, subtitle, children }: SectionProps): ReactNode {
  return (
    <section
      aria-labelledby={id}
      className="grid grid-cols-1 items-start gap-x-[30px] border-t-2 border-ink pt-3 lg:pt-6 lg:grid-cols-4"
    >
      <SectionHeading
        id={id}
        title={<bdi>{title}</bdi>}
        subtitle={subtitle && <bdi>{subtitle}</bdi>}
        className="border-t-0 pt-0"
      />
      <div className="lg:col-span-3">{children}</div>
    </section>
  );
}
