import type { ReactNode } from 'react';

/** One subject of the side panel. It needs a title only where its fields' labels do not say enough. */
export function PanelSection({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-4 py-5">
      {title && <h2 className="eyebrow text-muted">{title}</h2>}
      {children}
    </div>
  );
}
