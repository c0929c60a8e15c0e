import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { DeskList } from '#contract/calls/lists.ts';
import { type Move, move } from '#contract/calls/subscribers.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { ListOptions } from './list-options.tsx';

interface MoveDialogProps {
  lists: DeskList[];
  from: string;
  who: Pick<Move, 'subscriberIds' | 'search'>;
  onMoved: () => void;
  onClose: () => void;
}

export function MoveDialog({ lists, from, who, onMoved, onClose }: MoveDialogProps): ReactNode {
  const form = useZodForm(move, { from, to: '', keepsBoth: false });
  const { revalidate } = useRevalidator();

  async function send(values: Move): Promise<void> {
    const { moved, passedOver } = await api('PATCH /subscribers', { body: { ...values, ...who } });
    onMoved();
    onClose();
    void announce({
      kind: moved > 0 ? 'success' : 'info',
      title: values.keepsBoth
        ? t('{moved, plural, =0 {Nobody was added} one {# subscriber added} other {# subscribers added}}', {
            moved,
          })
        : t('{moved, plural, =0 {Nobody was moved} one {# subscriber moved} other {# subscribers moved}}', {
            moved,
          }),
      text:
        passedOver > 0
          ? t(
              '{passedOver, plural, one {# had left that list, and stays} other {# had left that list, and stay}} where they were.',
              { passedOver },
            )
          : undefined,
    });
    await revalidate();
  }

  return (
    <Dialog title={t('Move subscribers')} onClose={onClose}>
      <Form form={form} onSubmit={send}>
        <Select
          label={t('From|the list that subscribers leave')}
          hint={whoIsMoved(who)}
          {...form.register('from')}
        >
          <ListOptions lists={lists} />
        </Select>
        <Select
          label={t('To|the list that subscribers join')}
          placeholder={t('Choose a list')}
          hint={t('Whoever has left this list before is not moved. No mail is sent.')}
          {...form.register('to')}
        >
          <ListOptions lists={lists.filter(({ isRetired }) => !isRetired)} />
        </Select>
        <Checkbox label={t('Keep them on the first list too')} {...form.register('keepsBoth')} />
        <SubmitButton className="self-start">{t('Move')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

function whoIsMoved({ subscriberIds, search }: MoveDialogProps['who']): string {
  if (subscriberIds)
    return t('Those of the {count, number} selected who are on this list.', { count: subscriberIds.length });
  return search
    ? t('Everybody on this list whose address holds “{search}”.', { search })
    : t('Everybody on this list.');
}
