import type { ReactNode } from 'react';
import { type DigestOverview, type DigestSchedule, digestSchedule } from '#contract/calls/digest.ts';
import { weekdays } from '#contract/digest.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { clockTime, weekdayNames } from './wording.ts';

const hours = Array.from({ length: 24 }, (_, hour) => hour);

export function ScheduleForm({ schedule }: Pick<DigestOverview, 'schedule'>): ReactNode {
  const form = useZodForm(digestSchedule, digestSchedule.parse(schedule));
  const guarded = useGuardedSave(form, {
    version: schedule.version,
    async read() {
      const { version, ...values } = (await api('GET /digest')).schedule;
      return { values, version };
    },
    success: t('Schedule saved'),
  });

  function save(values: DigestSchedule): Promise<void> {
    return guarded(async (seenVersion) => {
      const { version } = await api('PUT /digest/schedule', { body: { ...values, seenVersion } });
      return { values, version };
    });
  }

  return (
    <Form form={form} onSubmit={save}>
      <Checkbox
        label={t('Offer and send the digest')}
        defaultChecked={schedule.isOn}
        {...form.register('isOn')}
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <Select
          label={t('Hour')}
          defaultValue={schedule.hour}
          {...form.register('hour', { valueAsNumber: true })}
        >
          {hours.map((hour) => (
            <option key={hour} value={hour}>
              {clockTime(hour)}
            </option>
          ))}
        </Select>
        <Select
          label={t('Day of the weekly edition')}
          defaultValue={schedule.weekday}
          {...form.register('weekday')}
        >
          {weekdays.map((weekday) => (
            <option key={weekday} value={weekday}>
              {t(weekdayNames[weekday])}
            </option>
          ))}
        </Select>
      </div>
      <SubmitButton className="self-start">{t('Save Schedule')}</SubmitButton>
    </Form>
  );
}
