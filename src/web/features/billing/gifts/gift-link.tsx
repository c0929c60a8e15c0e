import { type ReactNode, useEffect, useId } from 'react';
import type { Gift } from '#contract/calls/gifts.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { shareLink } from '#web/ui/share-link.ts';
import { useCopyLink } from '#web/ui/use-copy-link.ts';

export function GiftLink({ gift, title }: { gift: Gift; title: string }): ReactNode {
  const id = useId();
  const dates = useDates();
  const url = location.origin + gift.path;
  const { field, outcome, copy } = useCopyLink(url);

  // It takes the place of the button that had the focus.
  useEffect(() => field.current?.focus(), [field]);

  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {t('Your gift link')}
      </label>
      <div className="flex gap-2 max-sm:flex-col">
        <input
          ref={field}
          id={id}
          readOnly
          value={url}
          className="control"
          onFocus={({ target }) => target.select()}
        />
        <Button className="flex-none" onClick={() => void copy()}>
          {t('Copy link')}
        </Button>
        {typeof navigator.share === 'function' && (
          <Button variant="secondary" className="flex-none" onClick={() => void shareLink(title, gift.path)}>
            {t('Share')}
          </Button>
        )}
      </div>
      <p className="small-print mt-2">
        {t('Works until {time}.', { time: dates.withTime(gift.expiresAt) })}{' '}
        <span role="status" className="font-semibold text-ink">
          {outcome}
        </span>
      </p>
    </div>
  );
}
