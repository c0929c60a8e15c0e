import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { useNow } from '#web/shared/formats/use-now.ts';
import { instantsAt, thisHourTomorrow, wallClockAt, whyNoInstant } from '#web/shared/formats/wall-clock.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

interface Choice {
  wallClock: string;
  isSecondTime: boolean;
}

type TimeForm = UseFormReturn<Choice, unknown, { publishAt: string }>;

/** A form that asks when something goes live. */
export function useFutureTime(current: string | null): TimeForm {
  const { timeZone } = useSite();
  const now = useNow();
  return useZodForm(futureInstant(timeZone, now), firstChoice(current, timeZone, now));
}

export function FutureTimeFields({
  form,
  hints = [],
}: {
  form: TimeForm;
  hints?: Parameters<typeof joinSentences>;
}): ReactNode {
  const { timeZone } = useSite();
  const dates = useDates();
  const [first, second] = instantsAt(useWatch({ control: form.control, name: 'wallClock' }), timeZone);
  const zone = t('In the site’s time zone, {timeZone}.', { timeZone: timeZone.replaceAll('_', ' ') });
  return (
    <>
      <TextField
        type="datetime-local"
        label={t('Date and time')}
        max="9999-12-30T23:59"
        hint={joinSentences(zone, ...hints)}
        {...form.register('wallClock')}
      />
      {first && second && (
        <Checkbox
          label={t('Use the second one, {time}', { time: dates.withTime(second) })}
          hint={t('Clocks go back that night, so this time comes twice. The first is {time}.', {
            time: dates.withTime(first),
          })}
          {...form.register('isSecondTime')}
        />
      )}
    </>
  );
}

/** The time that is set already, or else this hour tomorrow. */
function firstChoice(current: string | null, timeZone: string, now: number): Choice {
  if (!current) return { wallClock: thisHourTomorrow(now, timeZone), isSecondTime: false };
  const wallClock = wallClockAt(Date.parse(current), timeZone);
  return { wallClock, isSecondTime: instantsAt(wallClock, timeZone)[1] === current };
}

function futureInstant(timeZone: string, now: number): z.ZodType<{ publishAt: string }, Choice> {
  return z
    .object({ wallClock: z.string(), isSecondTime: z.boolean() })
    .transform(({ wallClock, isSecondTime }, context) => {
      const publishAt = instantsAt(wallClock, timeZone).at(isSecondTime ? -1 : 0);
      if (publishAt && Date.parse(publishAt) > now) return { publishAt };
      const message = publishAt ? t('That time has passed. Choose a later one.') : whyNoInstant(wallClock);
      context.addIssue({ code: 'custom', path: ['wallClock'], message });
      return z.NEVER;
    });
}
