import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ButtonLink } from '#web/ui/button.tsx';

/** The parameters of the address that open what has been said about an article. */
type Remarks = 'notes' | 'margin';

interface NotesLinkProps {
  articleId: string;
  opens?: Remarks;
  children: ReactNode;
}

export function NotesLink({ articleId, opens = 'notes', children }: NotesLinkProps): ReactNode {
  const query = new URLSearchParams(useSearchParams()[0]);
  query.set(opens, articleId);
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

/** The article that such a link has named, and the way to close its dialog. */
export function useArticleInAddress(name: Remarks): { id: string | null; close: () => void } {
  const [query, setQuery] = useSearchParams();
  return {
    id: query.get(name),
    close() {
      const rest = new URLSearchParams(query);
      rest.delete(name);
      setQuery(rest, { replace: true, preventScrollReset: true });
    },
  };
}
