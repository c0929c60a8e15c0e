import { useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import type { Select, Selection } from '../selection.ts';

/** The open article, which `?article=` names. A link to it opens it, and opening it changes the address. */
export function useAddressedSelection(): [Selection | undefined, Select] {
  const { key, search } = useLocation();
  const navigate = useNavigate();
  const isOwnChange = useNavigationType() === NavigationType.Replace;
  const [selection, setSelection] = useState(() => selectionIn(search));
  const [followedKey, setFollowedKey] = useState(key);
  if (key !== followedKey) {
    setFollowedKey(key);
    if (!isOwnChange) setSelection(selectionIn(search));
  }

  function select(next: Selection | undefined): void {
    setSelection(next);
    const query = new URLSearchParams(window.location.search);
    if ((query.get('article') ?? undefined) === next?.article._id) return;
    if (next) query.set('article', next.article._id);
    else query.delete('article');
    void navigate({ search: query.toString() }, { replace: true, preventScrollReset: true });
  }

  return [selection, select];
}

function selectionIn(search: string): Selection | undefined {
  const id = new URLSearchParams(search).get('article');
  return id ? { task: 'read', article: { _id: id } } : undefined;
}
