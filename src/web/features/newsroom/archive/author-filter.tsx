import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { queryWith } from '#web/shared/desk/list-address.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

const choiceClass =
  'flex min-h-11 w-full items-center justify-between gap-3 border-b px-2 text-start hover:bg-wash';

/** A paper that takes readers' articles has too many authors for a dropdown, so they are searched. */
export function AuthorFilter({ current }: { current: string | undefined }): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const chosen = useQuery({
    queryKey: ['archiveAuthor', current],
    queryFn: () => api('GET /archive/authors', { query: { id: current } }),
    enabled: current !== undefined,
  });
  const name = current ? (chosen.data?.[0]?.name ?? t('One author')) : t('All authors');

  function choose(id: string | undefined): void {
    setOpen(false);
    void navigate(queryWith(query, 'author', id), { preventScrollReset: true });
  }

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={t('Author: {name}', { name })}
        className="control flex w-40 items-center justify-between gap-2 text-start max-sm:w-full md:pointer-fine:min-h-9 md:pointer-fine:py-0 md:pointer-fine:text-sm"
        onClick={() => setOpen(true)}
      >
        <bdi className="truncate">{name}</bdi>
        <ChevronDown size={18} className="flex-none" />
      </button>
      <Dialog
        open={isOpen}
        title={t('Filter by author')}
        size="small"
        closesOnOutsideClick
        onClose={() => setOpen(false)}
      >
        <AuthorSearch onChoose={choose} onChooseAll={() => choose(undefined)} />
      </Dialog>
    </>
  );
}

export function AuthorSearch({
  onChoose,
  onChooseAll,
}: {
  onChoose: (id: string) => void;
  onChooseAll?: () => void;
}): ReactNode {
  const [search, setSearch] = useState('');
  const found = useQuery({
    queryKey: ['archiveAuthors', search],
    queryFn: () => api('GET /archive/authors', { query: { search } }),
    placeholderData: keepPreviousData,
  });
  const authors = found.data ?? [];
  const first = search.trim() && !found.isPlaceholderData ? authors[0] : undefined;

  return (
    <>
      <TextField
        type="search"
        label={t('Name')}
        value={search}
        maxLength={limits.search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !first) return;
          // The same press would go on to the button that takes the focus back.
          event.preventDefault();
          onChoose(first._id);
        }}
      />
      <div className="mt-3 h-72 overflow-y-auto *:-outline-offset-2">
        {!search && onChooseAll && (
          <button type="button" className={choiceClass} onClick={onChooseAll}>
            {t('All authors')}
          </button>
        )}
        {authors.map(({ _id, name, isGuest }) => (
          <button key={_id} type="button" className={choiceClass} onClick={() => onChoose(_id)}>
            <bdi className="truncate">{name}</bdi>
            {isGuest && <Badge>{t('Guest')}</Badge>}
          </button>
        ))}
        {found.isError && <RetryNotice title={t('The authors could not be loaded')} query={found} />}
        <p role="status" className="small-print px-2 py-3">
          {found.data?.length === 0 && t('No byline has this name.')}
          {authors.length === limits.authorsOffered && t('Type a name to find the others.')}
        </p>
      </div>
    </>
  );
}
