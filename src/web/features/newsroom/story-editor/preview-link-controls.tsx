import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { PreviewLink } from '#contract/calls/sharing.ts';
import { t } from '#contract/messages.ts';
import { previewDays, type StoryName } from '#contract/stories.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { CopyLink } from '#web/shared/forms/copy-link.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';

const lengths = [1, previewDays.usual, previewDays.most];

export function PreviewLinkControls({
  story,
  save,
}: {
  story: StoryName;
  save: () => Promise<void>;
}): ReactNode {
  const queries = useQueryClient();
  const dates = useDates();
  const [days, setDays] = useState(previewDays.usual);
  const queryKey = ['previewLink', story];
  const present = useQuery({
    queryKey,
    queryFn: () => save().then(() => api('GET /stories/:kind/:id/previewLink', { params: story })),
    gcTime: 0,
  });
  if (present.isPending) return <Spinner />;
  if (present.isError) return <RetryNotice title={t('The link could not be loaded.')} query={present} />;
  const { link } = present.data;

  async function toggle(): Promise<void> {
    let made: { link: PreviewLink | null } = { link: null };
    if (link) await api('DELETE /stories/:kind/:id/previewLink', { params: story });
    else made = await api('PUT /stories/:kind/:id/previewLink', { params: story, body: { days } });
    queries.setQueryData(queryKey, made);
  }

  return (
    <>
      {link && <CopyLink label={t('Preview link')} path={link.path} />}
      <div className="flex flex-wrap items-end justify-between gap-3">
        {link ? (
          <p className="small-print self-center">
            {t('It lapses on {time}.', { time: dates.withTime(link.expiresAt) })}
          </p>
        ) : (
          <Select
            name="days"
            label={t('Lapses after')}
            className="w-40"
            value={days}
            onChange={({ target }) => setDays(Number(target.value))}
          >
            {lengths.map((count) => (
              <option key={count} value={count}>
                {t('{count, plural, one {# day} other {# days}}', { count })}
              </option>
            ))}
          </Select>
        )}
        <ActionButton size="regular" action={toggle}>
          {link ? t('Withdraw the link') : t('Make a link')}
        </ActionButton>
      </div>
    </>
  );
}
