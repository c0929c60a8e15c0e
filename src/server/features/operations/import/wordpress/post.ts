import type { Loss } from '../items.ts';
import type { XmlElement } from './read-channel.ts';
import type { Blog } from './survey.ts';

/** A post while its text is put together, from all the places where WordPress keeps some of it. */
export interface Post {
  id: string;
  item: XmlElement;
  blog: Blog;
  dropped: Loss[];
  /** The text of each reusable block that it shows. */
  borrowed: string[];
  /** Those that are still to be listed. */
  notes: { id: string; content: string }[];
}
