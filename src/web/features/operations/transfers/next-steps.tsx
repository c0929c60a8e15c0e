import type { ReactNode } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';

const steps = {
  'See the articles': '/dashboard/allArticles',
  'Put the sections in order': '/dashboard/tags',
  'Check the pages': '/dashboard/pages',
};

/** What wants a look once an archive has arrived. */
export function NextSteps(): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      {Object.entries(steps).map(([label, to]) => (
        <ButtonLink key={to} to={to} variant="secondary" size="small">
          {label}
        </ButtonLink>
      ))}
    </div>
  );
}
