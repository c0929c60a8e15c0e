import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { LiveUpdate } from '#contract/calls/live.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { forgetTyping, hasKeptTyping } from '#web/shared/forms/kept-typing.ts';
import { Button } from '#web/ui/button.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { confirm, notify } from '#web/ui/popups.ts';
import { UpdateFields, type UpdateValues, updateValues } from './update-fields.tsx';
import { UpdateHead, UpdateText } from './update-parts.tsx';

interface UpdateProps {
  update: LiveUpdate;
  reread: () => Promise<unknown>;
}

interface DeskUpdateProps extends UpdateProps {
  actor: Actor;
  storyPath: string;
  isCorrecting: boolean;
  setCorrecting: (isCorrecting: boolean) => void;
}

const subjectOf = (id: string): string => `update-correction:${id}`;

/** An update with what its reader may do to it. */
export function DeskUpdate(props: DeskUpdateProps): ReactNode {
  const { update, reread, actor, storyPath, isCorrecting, setCorrecting } = props;
  const { _id: id, isPinned } = update;
  const params = { id };
  const mayEdit = can(actor, 'updates.edit', { ownerId: update.authorId });
  const element = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!isCorrecting && hasKeptTyping(actor.id, subjectOf(id))) setCorrecting(true);
  });

  function stopCorrecting(): void {
    forgetTyping(actor.id, subjectOf(id));
    setCorrecting(false);
    element.current?.focus();
  }

  async function remove(): Promise<void> {
    const text = update.headline || cutToLength(update.text, limits.teaser);
    if (!(await confirm({ title: t('Remove this update?'), text, confirmLabel: t('Yes, remove!') }))) return;
    await api('DELETE /updates/:id', { params }).finally(reread);
    notify(t('The update has been removed.'), 'success');
  }

  const pin = (): Promise<unknown> =>
    api('PUT /updates/:id/pin', { params, body: { isPinned: !isPinned } }).finally(reread);

  return (
    <article ref={element} tabIndex={-1} className="border-t pt-3 pb-5 outline-none">
      <UpdateHead update={update} storyPath={storyPath} />
      <UpdateText update={update} />
      {isCorrecting && <CorrectionForm update={update} reread={reread} onClose={stopCorrecting} />}
      {mayEdit && !isCorrecting && (
        <div className="mt-3 flex flex-wrap gap-2">
          {can(actor, 'articles.review') && (
            <ActionButton action={pin}>{isPinned ? t('Unpin') : t('Pin as key event')}</ActionButton>
          )}
          <Button variant="secondary" size="small" onClick={() => setCorrecting(true)}>
            {t('Correct')}
          </Button>
          <ActionButton variant="danger" action={remove}>
            {t('Remove')}
          </ActionButton>
        </div>
      )}
    </article>
  );
}

function CorrectionForm({ update, reread, onClose }: UpdateProps & { onClose: () => void }): ReactNode {
  const form = useZodForm(updateValues, { headline: update.headline, body: update.body, sent: null });
  // Undefined once a colleague's correction has been pointed out, which then stands above the form.
  const [openedVersion, setOpenedVersion] = useState<string | undefined>(update.version);
  const { setFocus } = form;
  useEffect(() => setFocus('headline'), [setFocus]);

  async function save({ headline, body }: UpdateValues): Promise<void> {
    const seenVersion = openedVersion ?? update.version;
    try {
      await api('PATCH /updates/:id', { params: { id: update._id }, body: { headline, body, seenVersion } });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isStale = error.code === 'stale-version';
      if (isStale || error.status === 404) await reread();
      if (!isStale) throw error;
      setOpenedVersion(undefined);
      throw new Error(
        t('A colleague has just corrected this update, as shown above. Save again to replace that.'),
        {
          cause: error,
        },
      );
    }
    await reread();
    onClose();
  }

  return (
    <KeptForm
      subject={subjectOf(update._id)}
      form={form}
      onSubmit={save}
      aria-label={t('Correction')}
      className="mt-4 border-t-2 border-accent pt-4"
    >
      <UpdateFields form={form} />
      <div className="flex flex-wrap items-center gap-2">
        <SubmitButton>{t('Publish correction')}</SubmitButton>
        <Button variant="quiet" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <p className="small-print">{t('Readers see that it was corrected, and when.')}</p>
      </div>
    </KeptForm>
  );
}
