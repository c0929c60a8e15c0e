import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { rich } from '#web/ui/rich.tsx';

export function SeatsPointer(): ReactNode {
  return (
    <p className="border-t pt-5 text-sm text-soft">
      {rich('For a team, a class or a family? <link>Buy seats for a group</link>', {
        link: (words) => (
          <Link to="/group" className="link font-semibold">
            {words}
          </Link>
        ),
      })}
    </p>
  );
}
