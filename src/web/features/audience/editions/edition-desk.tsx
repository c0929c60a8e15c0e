import { type ReactNode, useState } from 'react';
import type { Edition, EditionChoices } from '#contract/calls/editions.ts';
import { editionsDeskPath } from '#contract/editions.ts';
import { t } from '#contract/messages.ts';
import { BarFrame } from '#web/features/newsroom/story-editor/top-bar.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SkipLink } from '#web/ui/skip-link.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { EditionReport } from './edition-report.tsx';
import { EditionWriter } from './edition-writer.tsx';

export interface EditionDeskProps {
  userId: string;
  opened: Edition;
  choices: EditionChoices;
}

/** A draft is written here. Once it is scheduled or sent, the same address shows how it stands. */
export function EditionDesk({ userId, opened, choices }: EditionDeskProps): ReactNode {
  const [edition, setEdition] = useState(opened);
  // An edition that is unscheduled for a correction is offered its time again.
  const [lastSendAt, setLastSendAt] = useState(opened.sendAt);
  if (edition.sendAt && edition.sendAt !== lastSendAt) setLastSendAt(edition.sendAt);
  const isHydrated = useHydrated();
  const shared = { userId, edition, onChange: setEdition };
  return (
    <div data-story-window>
      <SkipLink />
      {!isHydrated && (
        <>
          <BarFrame backTo={editionsDeskPath} />
          <main id="content" className="mx-auto max-w-[43rem] px-4 py-12">
            <h1 className="sr-only">{t('Edition')}</h1>
            <noscript>
              <Notice>{t('This form needs JavaScript. Please turn it on and reload the page.')}</Notice>
            </noscript>
          </main>
        </>
      )}
      {isHydrated &&
        (edition.status === 'draft' ? (
          <EditionWriter {...shared} choices={choices} lastSendAt={lastSendAt} />
        ) : (
          <EditionReport {...shared} />
        ))}
    </div>
  );
}
