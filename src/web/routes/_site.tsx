import type { ReactNode } from 'react';
import { Outlet } from 'react-router';

export default function SiteLayout(): ReactNode {
  return (
    <main id="content" tabIndex={-1}>
      <Outlet />
    </main>
  );
}
