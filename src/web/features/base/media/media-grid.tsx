import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { MediaItem } from '#contract/calls/media.ts';
import { formatSize } from '#contract/file-size.ts';
import { endingOf, sizeInId } from '#contract/files.ts';
import { Picture } from '#web/ui/picture.tsx';
import { titleOf } from './media-words.ts';

interface MediaGridProps {
  items: MediaItem[];
  onPress: (item: MediaItem) => void;
  /** In their order, where several can be chosen. */
  chosen?: MediaItem[];
}

export function MediaGrid({ items, onPress, chosen }: MediaGridProps): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-x-4 gap-y-5 sm:grid-cols-[repeat(auto-fill,minmax(11rem,1fr))]">
      {items.map((item) => (
        <li key={item._id} className="min-w-0">
          <Tile
            item={item}
            number={chosen && chosen.findIndex(({ _id }) => _id === item._id) + 1}
            onPress={() => onPress(item)}
          />
        </li>
      ))}
    </ul>
  );
}

function Tile({
  item,
  number,
  onPress,
}: {
  item: MediaItem;
  number: number | undefined;
  onPress: () => void;
}): ReactNode {
  const { kind, url, focus, name, credit } = item;
  const isPicture = kind === 'picture';
  return (
    <button
      type="button"
      aria-pressed={number === undefined ? undefined : number > 0}
      className="group relative block w-full text-start"
      onClick={onPress}
    >
      <span className={clsx('block', number && 'outline-3 -outline-offset-3 outline-accent')}>
        {isPicture ? (
          <Picture src={url} focus={focus} alt="" ratio="3/2" sizes="220px" />
        ) : (
          <span
            aria-hidden
            className="headline grid aspect-3/2 place-items-center border-t-2 border-ink bg-wash text-3xl text-soft uppercase"
          >
            {endingOf(name)}
          </span>
        )}
      </span>
      {Boolean(number) && (
        <span
          aria-hidden
          className="absolute start-0 top-0 min-w-7 bg-accent text-center text-sm leading-7 font-bold text-paper"
        >
          {number}
        </span>
      )}
      <span
        dir="auto"
        className="mt-1.5 line-clamp-2 text-sm leading-snug font-medium wrap-anywhere group-hover:underline"
      >
        {titleOf(item)}
      </span>
      <span dir="auto" className="small-print block truncate">
        {isPicture ? credit : formatSize(sizeInId(item._id))}
      </span>
    </button>
  );
}
