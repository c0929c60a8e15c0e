import { type ReactNode, useState } from 'react';
import { articleNamedBy } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { useStory } from '../use-story.ts';
import { useStoryLanguage } from './use-translation.ts';

/** For a story that was written in two languages before either knew of the other. */
export function LinkToOriginal({ articleId }: { articleId: string }): ReactNode {
  const { reread } = useStory();
  const language = useStoryLanguage();
  const [address, setAddress] = useState('');
  const { submit, isBusy, failure } = useSubmit(async () => {
    const id = articleNamedBy(address.slice(address.indexOf('/articles')).trim());
    if (!id) throw new Error(t('Paste the address of the original’s page.'));
    const { _id: translationOf } = await api('GET /originals/:id', { params: { id } });
    await api('PUT /articles/:id/original', { params: { id: articleId }, body: { translationOf, language } });
    await reread();
  });
  return (
    <details>
      <summary className="cursor-pointer py-2 text-sm">{t('This is a translation of another story')}</summary>
      <form
        className="mt-2 flex flex-col items-start gap-3 *:first:w-full"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <TextField
          label={t('Address of the original')}
          hint={t('If either story is locked, both will be.')}
          name="originalAddress"
          inputMode="url"
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        {failure && <Notice kind="error">{failure}</Notice>}
        <Button type="submit" variant="secondary" size="small" aria-busy={isBusy || undefined}>
          {t('Link to the original')}
        </Button>
      </form>
    </details>
  );
}
