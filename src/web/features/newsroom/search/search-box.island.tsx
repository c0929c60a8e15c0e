import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { island } from '#web/ui/island.tsx';
import { useSuggestions } from './use-suggestions.ts';

/** A combobox: the arrow keys go through suggested articles, and Enter opens one or else searches. */
function SearchBox({ defaultValue }: { defaultValue: string }): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const suggestions = useSuggestions(typed);
  const active = suggestions.find(({ _id }) => _id === activeId);
  const isOpen = suggestions.length > 0;
  const open = (article: ArticleCard): void => location.assign(prefixed(article.path));

  // What was typed before this script came.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current?.matches(':focus') && field.current.value !== defaultValue)
      setTyped(field.current.value.trim());
  }, [defaultValue]);

  function suggestFor(text: string): void {
    setTyped(text.trim());
    setActiveId(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      const stops = [undefined, ...suggestions];
      setActiveId(stops.at((stops.indexOf(active) + (key === 'ArrowDown' ? 1 : -1)) % stops.length)?._id);
      setTyped(currentTarget.value.trim());
    } else if (key === 'Enter' || key === 'Escape') {
      if (key === 'Enter' ? active : isOpen) event.preventDefault();
      if (key === 'Enter' && active) open(active);
      suggestFor('');
    }
  }

  return (
    <>
      <TextField
        ref={field}
        label={t('Words to find')}
        hideLabel
        type="search"
        name="q"
        placeholder={t('Words, or a “phrase in quotes”')}
        maxLength={limits.search}
        defaultValue={defaultValue}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={listId}
        aria-activedescendant={active && listId + active._id}
        onChange={({ target }) => suggestFor(target.value)}
        onBlur={() => suggestFor('')}
        onKeyDown={onKeyDown}
        controlClassName="min-w-0"
        action={<Button type="submit">{t('Search|verb')}</Button>}
      />
      <ul
        id={listId}
        role="listbox"
        aria-label={t('Suggested articles')}
        hidden={!isOpen}
        onMouseDown={(event) => event.preventDefault()}
        className="absolute inset-x-0 top-full z-20 mt-1 divide-y border border-ink bg-raised"
      >
        {suggestions.map((article) => (
          <li
            key={article._id}
            id={listId + article._id}
            role="option"
            dir="auto"
            aria-selected={article === active}
            onClick={() => open(article)}
            className="headline cursor-pointer px-3 py-3 text-lg hover:bg-wash aria-selected:bg-ink aria-selected:text-paper"
          >
            <span lang={article.language}>{article.articleTitle}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export default island('search-box', SearchBox, { wakes: 'touch', className: 'relative col-span-full' });
