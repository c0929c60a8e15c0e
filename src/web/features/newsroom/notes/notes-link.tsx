import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ButtonLink } from '#web/ui/button.tsx';

export function NotesLink({ articleId, children }: { articleId: string; children: ReactNode }): ReactNode {
  const query = new URLSearchParams(useSearchParams()[0]);
  query.set('notes', articleId);
  return (
    <ButtonLink
      to={`?${query.toString()}`}
      replace
      preventScrollReset
      aria-haspopup="dialog"
      variant="text"
      size="small"
      className="whitespace-nowrap text-ink underline"
    >
      {children}
    </ButtonLink>
  );
}
