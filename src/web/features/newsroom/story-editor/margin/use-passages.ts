import type { Editor } from '@tiptap/core';
import { useEffect, useState } from 'react';
import type { Passages, Places } from './passages.ts';

/** Its script needs the editor's, and so is fetched only once that has come. */
export function usePassages(
  editor: Editor | undefined,
  onCaret: (id: string | undefined) => void,
): { passages: Passages | undefined; places: Places } {
  const [passages, setPassages] = useState<Passages>();
  const [places, onPlaces] = useState<Places>({ found: [], gone: [] });

  useEffect(() => {
    if (!editor) return undefined;
    let started: Passages | undefined;
    let isWanted = true;
    import('./passages.ts')
      .then((script) => {
        if (isWanted) setPassages((started = new script.Passages(editor, { onPlaces, onCaret })));
      })
      // The list of comments works without it.
      .catch(() => undefined);
    return () => {
      isWanted = false;
      started?.stop();
      setPassages(undefined);
    };
  }, [editor, onCaret]);

  return { passages, places };
}
