import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { type UseFormReturn, useController } from 'react-hook-form';
import { isSameBylines, isSamePerson, type Named } from '#contract/bylines.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { BylineNames } from '#web/features/newsroom/articles/byline-names.tsx';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { Button } from '#web/ui/button.tsx';
import { rich } from '#web/ui/rich.tsx';
import { BylineList } from './byline-list.tsx';
import { PersonFinder } from './person-finder.tsx';

interface BylinesFieldProps {
  form: UseFormReturn<ArticleValues>;
  /** Whom the story names while the form names nobody. */
  owner: Named[];
}

/** The byline as it will be read, which opens into its list. */
export function BylinesField({ form, owner }: BylinesFieldProps): ReactNode {
  const { field, fieldState } = useController({ control: form.control, name: 'bylines' });
  const named = field.value.length > 0 ? field.value : owner;
  const [isOpen, setOpen] = useState(false);
  const [news, setNews] = useState('');
  const panelId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const finder = useRef<HTMLInputElement>(null);

  function change(next: Named[], said: string): void {
    field.onChange(isSameBylines(next, owner) ? [] : next);
    setNews(said);
  }

  function move(from: number, to: number): void {
    const [moved = {}] = named.slice(from);
    const said = t('{name} is now in place {place}.', { name: moved.name ?? '', place: to + 1 });
    change(named.toSpliced(from, 1).toSpliced(to, 0, moved), said);
  }

  function remove(place: number): void {
    change(named.toSpliced(place, 1), t('{name} is removed.', { name: named[place]?.name ?? '' }));
    finder.current?.focus();
  }

  function add(person: Named): void {
    if (named.some((other) => isSamePerson(other, person))) return;
    change([...named, person], t('{name} is added.', { name: person.name ?? '' }));
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOpen || event.defaultPrevented) return;
    // A dialog around the field would close too.
    event.preventDefault();
    event.stopPropagation();
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <div
      role="group"
      aria-label={t('Byline')}
      className={clsx('min-w-0', isOpen && 'basis-full')}
      onKeyDown={closeOnEscape}
    >
      <div className="flex flex-wrap items-center gap-x-3">
        <p className="min-w-0 font-serif text-lg leading-tight font-semibold wrap-anywhere">
          {named.length === 0
            ? t('No byline')
            : rich('<by>By </by>{name}', {
                by: (words) => <span className="font-normal text-soft">{words}</span>,
                name: (
                  <BylineNames>
                    {named.map(({ name }, place) => (
                      <bdi key={place}>{name}</bdi>
                    ))}
                  </BylineNames>
                ),
              })}
        </p>
        <Button
          ref={(button) => {
            toggle.current = button;
            field.ref(button);
          }}
          variant="text"
          size="small"
          aria-expanded={isOpen}
          aria-controls={panelId}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? t('Done|a button that closes') : t('Change the byline')}
        </Button>
      </div>
      {fieldState.error && (
        <p role="alert" className="text-sm font-medium text-danger">
          {fieldState.error.message}
        </p>
      )}
      <div id={panelId} hidden={!isOpen} className="mt-1 max-w-md pb-3 font-sans">
        {isOpen && (
          <>
            <BylineList
              named={named}
              mayRemove={!isSameBylines(named, owner)}
              onMove={move}
              onRemove={remove}
            />
            <PersonFinder ref={finder} named={named} isFull={named.length >= limits.bylines} onChoose={add} />
          </>
        )}
      </div>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
    </div>
  );
}
