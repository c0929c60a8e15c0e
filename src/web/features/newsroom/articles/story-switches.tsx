import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { StorySwitches as Switches } from '#contract/calls/comments.ts';
import { t } from '#contract/messages.ts';
import { api, quietApi } from '#web/api/api.ts';
import { Select } from '#web/ui/form/select.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

/** Whether one story takes comments and ratings. A choice is saved as it is made. */
export function StorySwitches({
  storyId,
  onChanged,
}: {
  storyId: string;
  onChanged?: () => void;
}): ReactNode {
  const params = { id: storyId };
  const stored = useQuery({
    queryKey: ['storySwitches', storyId],
    queryFn: () => quietApi('GET /articles/:id/switches', { params }),
  });
  const [chosen, setChosen] = useState<Partial<Switches>>();
  const [isSaved, setSaved] = useState(false);
  const { submit, failure } = useSubmit(async (body: Partial<Switches>) => {
    setChosen(body);
    setSaved(false);
    try {
      await api('PATCH /articles/:id/switches', { params, body });
      onChanged?.();
      await stored.refetch();
      setSaved(true);
    } finally {
      setChosen(undefined);
    }
  });
  if (!stored.data) return <RetryNotice title={t('The switches could not be loaded')} query={stored} />;

  const { comments, ratings, siteHasComments, siteHasRatings } = { ...stored.data, ...chosen };
  const asSite = (isOn: boolean): string => (isOn ? t('As the site: on') : t('As the site: off'));
  return (
    <div className="space-y-4">
      <Select
        label={t('Comments')}
        value={comments}
        onChange={({ target }) => void submit({ comments: target.value as Switches['comments'] })}
      >
        <option value="site">{asSite(siteHasComments)}</option>
        <option value="on">{t('On')}</option>
        <option value="closed">{t('Closed: shown, but no new ones')}</option>
        <option value="off">{t('Off')}</option>
      </Select>
      <Select
        label={t('Star ratings')}
        value={ratings}
        onChange={({ target }) => void submit({ ratings: target.value as Switches['ratings'] })}
      >
        <option value="site">{asSite(siteHasRatings)}</option>
        <option value="on">{t('On')}</option>
        <option value="off">{t('Off')}</option>
      </Select>
      <p aria-live="polite" className="small-print">
        {isSaved ? t('Saved.') : t('A change to either takes effect at once.')}
      </p>
      {failure && <Notice kind="error">{failure}</Notice>}
    </div>
  );
}
