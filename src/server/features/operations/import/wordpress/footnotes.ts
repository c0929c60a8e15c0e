import { escapeUTF8 as escape } from 'entities';
import { z } from 'zod';
import type { Post } from './post.ts';
import type { XmlElement } from './read-channel.ts';
import { metaOf } from './survey.ts';

const storedNotes = z.array(z.object({ id: z.string().catch(''), content: z.string() }));

export function notesOf(item: XmlElement): Post['notes'] {
  try {
    return storedNotes.parse(JSON.parse(metaOf(item, 'footnotes')[0] || '[]'));
  } catch {
    // Another plugin's field of the same name.
    return [];
  }
}

/** For the plugins that hold a note within its sentence. Gives the mark. */
export function addNote({ notes }: Post, content: string): string {
  const id = `note-${notes.length + 1}`;
  return `<sup><a id="${id}-link" href="#${id}">${notes.push({ id, content })}</a></sup>`;
}

export function listNotes({ notes }: Post): string {
  const items = notes.splice(0).map(({ id, content }) => `<li id="${escape(id)}">${content}</li>`);
  return items.length > 0 ? `<ol data-block="footnotes">${items.join('')}</ol>` : '';
}
