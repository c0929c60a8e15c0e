import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { changedChoices, type Clash } from './merge/merge-texts.ts';
import type { Arrival, Arrivals } from './use-arrivals.ts';

/** It floats, since a notice above the text would move the line that is being typed. */
export function ArrivalNotice({
  arrivals: { unseen, shown, look, close },
}: {
  arrivals: Arrivals;
}): ReactNode {
  const hasClashes = Boolean(unseen?.clashes.length);
  return (
    <>
      {unseen && (
        <Notice
          kind={hasClashes ? 'pending' : 'info'}
          className="fixed inset-x-0 bottom-0 z-20 mx-auto max-w-[39rem] flex-nowrap! py-2! sm:bottom-4"
          action={
            <Button variant="secondary" size="small" className="flex-none" onClick={look}>
              {t('Show changes')}
            </Button>
          }
        >
          {hasClashes
            ? t('You and a colleague changed the same passage. Nothing is lost, but it needs a look.')
            : t('A colleague’s changes have been brought in.')}
        </Notice>
      )}
      {shown && <ArrivalDialog arrival={shown} onClose={close} />}
    </>
  );
}

function ArrivalDialog({ arrival, onClose }: { arrival: Arrival; onClose: () => void }): ReactNode {
  const { before, after, clashes } = arrival;
  const settings = changedChoices(before, after);
  return (
    <Dialog
      title={t('A Colleague’s Changes')}
      description={t('They are in your text now. What came is underlined, and what went is struck through.')}
      size="large"
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {clashes.length > 0 && (
          <Notice kind="pending" title={t('Where you both made a change')}>
            <ul className="mt-1 space-y-1 wrap-anywhere">
              {clashes.map((clash, place) => (
                <li key={place}>{wordingOf(clash)}</li>
              ))}
            </ul>
          </Notice>
        )}
        {settings.map((label) => (
          <Notice key={label.english}>
            {t('They also changed this setting: {field}.', { field: t(label) })}
          </Notice>
        ))}
        <ArticleDifference before={before} after={after} />
        <Button className="self-end" onClick={onClose}>
          {t('Back to writing')}
        </Button>
      </div>
    </Dialog>
  );
}

function wordingOf({ label, words }: Clash): string {
  const field = t(label);
  if (!words) return t('{field}: you chose differently, and your choice stands.', { field });
  const { mine, theirs } = words;
  if (mine && theirs)
    return t('{field}: they wrote “{theirs}”, and you “{mine}”. Both are kept, theirs first; delete one.', {
      field,
      mine,
      theirs,
    });
  return mine
    ? t('{field}: they deleted a passage that you changed. It is kept: “{mine}”', { field, mine })
    : t('{field}: they changed a passage that you deleted. It is back: “{theirs}”', { field, theirs });
}
