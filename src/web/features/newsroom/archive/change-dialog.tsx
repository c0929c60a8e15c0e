import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { type BulkChange, changes } from '#contract/calls/archive.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { accessLevels } from '#contract/choices.ts';
import { binDays } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { findTag, type TagLists } from '#contract/tags.ts';
import { api } from '#web/api/api.ts';
import { accessNames } from '#web/features/newsroom/articles/access-names.ts';
import { DecisionForm } from '#web/features/newsroom/review/decision-form.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import type { ChangeOutcome } from './change-report.tsx';
import { changeWording } from './change-wording.ts';

interface ChangeDialogProps {
  articles: DeskCard[];
  publishers: string[];
  onOutcome: (outcome: ChangeOutcome) => void;
  onClose: () => void;
}

/** What a change needs to be told, and the field of the call that takes it. */
interface Question {
  field: 'tag' | 'publisherName' | 'access';
  label: string;
  choices: { value: string; label: string }[];
}

const changeForm = z
  .object({ change: z.enum(changes), choice: z.string() })
  .refine(({ change, choice }) => choice !== '' || takesDown(change), {
    path: ['choice'],
    error: () => t('This field is required'),
  });

export function ChangeDialog({ articles, publishers, onOutcome, onClose }: ChangeDialogProps): ReactNode {
  const form = useZodForm(changeForm, { change: 'addTag', choice: '' });
  const change = useWatch({ control: form.control, name: 'change' });
  const question = questionOf(change, { articles, publishers }, useSite());
  const { name, warning } = changeWording[change];

  async function carryOut({ choice }: { choice: string }): Promise<undefined> {
    const body = {
      change,
      articles: articles.map(({ _id, version, status }) => ({
        id: _id,
        version,
        // What has gone live since it was ticked is not taken down unseen.
        seenStatus: takesDown(change) ? status : undefined,
      })),
      ...(question && { [question.field]: choice }),
    };
    onOutcome({ change, articles, ...(await api('POST /archive/changes', { body })) });
  }

  return (
    <Dialog
      title={t('Change {count, plural, one {# article} other {# articles}}', { count: articles.length })}
      size="small"
      onClose={onClose}
    >
      <DecisionForm
        form={form}
        decide={carryOut}
        submitLabel={t(name)}
        variant={takesDown(change) ? 'danger' : undefined}
        onDone={onClose}
        onCancel={onClose}
        onReread={onClose}
      >
        <Select
          label={t('What to do')}
          {...form.register('change', { onChange: () => form.resetField('choice') })}
        >
          {changes.map((each) => (
            <option key={each} value={each}>
              {t(changeWording[each].name)}
            </option>
          ))}
        </Select>
        {question && (
          <Select label={question.label} placeholder={t('Choose one')} {...form.register('choice')}>
            {question.choices.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        )}
        <p className="small-print">{t(warning, { days: binDays })}</p>
      </DecisionForm>
    </Dialog>
  );
}

function takesDown(change: BulkChange['change']): boolean {
  return change === 'unpublish' || change === 'bin';
}

function questionOf(
  change: BulkChange['change'],
  { articles, publishers }: Pick<ChangeDialogProps, 'articles' | 'publishers'>,
  site: TagLists,
): Question | undefined {
  switch (change) {
    case 'addTag':
      return { field: 'tag', label: t('Tag'), choices: site.tags };
    case 'removeTag': {
      const carried = new Set(articles.flatMap(({ articleTags }) => articleTags));
      return {
        field: 'tag',
        label: t('Tag'),
        choices: [...carried].flatMap((tag) => findTag(site, tag) ?? []),
      };
    }
    case 'setPublisher':
      return {
        field: 'publisherName',
        label: t('Publisher'),
        choices: publishers.map((value) => ({ value, label: value })),
      };
    case 'setAccess':
      return {
        field: 'access',
        label: t('Who can read it'),
        choices: accessLevels.map((level) => ({ value: level, label: t(accessNames[level]) })),
      };
    case 'unpublish':
    case 'bin':
      return undefined;
  }
}
