import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Form, useSearchParams } from 'react-router';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { IconButton } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

/** Sets `search` in the address, and keeps the other filters. */
export function DeskSearch({ label }: { label: string }): ReactNode {
  const [query] = useSearchParams();
  const search = query.get('search') ?? '';
  const input = useRef<HTMLInputElement>(null);
  const shown = useRef(search);

  // Back and Forward change the address under the field.
  useEffect(() => {
    if (input.current && shown.current !== search) input.current.value = search;
    shown.current = search;
  }, [search]);

  return (
    <Form role="search" preventScrollReset className="w-full sm:w-80">
      {[...query]
        .filter(([name]) => name !== 'search' && name !== 'page')
        .map(([name, value]) => (
          <input key={name + value} type="hidden" name={name} value={value} />
        ))}
      <TextField
        ref={input}
        type="search"
        name="search"
        label={label}
        hideLabel
        placeholder={label}
        defaultValue={search}
        maxLength={limits.search}
        onChange={({ target }) => target.value === '' && search !== '' && target.form?.requestSubmit()}
        action={
          <IconButton type="submit" label={t('Search|verb')} variant="secondary">
            <Search size={18} />
          </IconButton>
        }
      />
    </Form>
  );
}
