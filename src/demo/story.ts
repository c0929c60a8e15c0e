import type { SceneName } from './illustrations/scenes.ts';

export type PublisherName =
  | 'The Harbour Ledger'
  | 'Tideline Science'
  | 'The Touchline'
  | 'Market Cross Business'
  | 'The Lantern Review'
  | 'Far Shore Dispatch';

/** One sample article, as its desk would hand it in. */
export interface Story {
  title: string;
  standfirst: string;
  /** What the desk changed before it approved the story. */
  handedInAs?: Pick<Story, 'title' | 'standfirst'>;
  /** HTML as it is stored. The name of a scene or a file, in braces, stands for its address. */
  body: string;
  /** A desk or a role, never a person. */
  byline: string;
  /** Whom it names, if not only the desk that hands it in. A name in `guests` is a guest's. */
  bylines?: string[];
  publisher: PublisherName;
  tags: string[];
  picture?: { scene: SceneName; alt: string; caption: string };
  /** What stood in its first version in the place of `body`. It was updated half an hour later. */
  firstBody?: string;
  /** Added an hour after it ran. */
  correction?: string;
  /** It is covered live. Oldest first. */
  updates?: { byline: string; headline?: string; body: string; isPinned?: true }[];
  daysAgo: number;
  /** From 1 to 10: how much it is read. */
  popularity: number;
  state: 'approved' | 'registered' | 'premium' | 'featured' | 'pending' | 'scheduled' | { declined: string };
}
