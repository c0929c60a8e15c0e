import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { currentLocale } from '#contract/language.ts';
import { t } from '#contract/messages.ts';
import { ArrivalNotice } from '#web/features/newsroom/drafts/arrival-notice.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { useColleagues } from './use-colleagues.ts';
import { useStory } from './use-story.ts';

const mostFaces = 3;

/** The faces of those who have the story open too, and word of what they have changed. */
export function Colleagues(): ReactNode {
  const { draft } = useStory();
  const others = useColleagues();
  const names = new Intl.ListFormat(currentLocale('en-GB')).format(others.map(({ name }) => name));
  const sentence = t('{count, plural, one {{names} is here} other {{names} are here}}', {
    count: others.length,
    names,
  });
  return (
    <>
      <div aria-live="polite" className="flex min-w-0 items-center empty:-ms-3 max-xl:flex-none">
        {others.length > 0 && (
          <p title={sentence} className="flex min-w-0 items-center gap-2">
            <span className="flex flex-none -space-x-2">
              {others.slice(0, mostFaces).map(({ _id, name, photo }, place) => (
                <Avatar
                  key={_id}
                  name={name}
                  src={photo}
                  size="small"
                  className={clsx('ring-2 ring-paper', place > 0 && 'max-sm:hidden')}
                />
              ))}
            </span>
            <span className="small-print max-w-64 truncate max-xl:sr-only">{sentence}</span>
          </p>
        )}
      </div>
      <ArrivalNotice arrivals={draft.arrivals} />
    </>
  );
}
