import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { useNow } from '#web/shared/formats/use-now.ts';
import { instantsAt, thisHourTomorrow, wallClockAt, whyNoInstant } from '#web/shared/formats/wall-clock.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';

interface Typed {
  text: string;
  /** What the draft holds for it: the text once tidied, or the last one that was valid. */
  held: string;
  error?: string;
}

/** A field shows what was typed, until an undo or a colleague changes what the draft holds. */
function useTyped(held: string): [Typed | undefined, (typed: Typed) => void] {
  const [typed, setTyped] = useState<Typed>();
  return [typed?.held === held ? typed : undefined, setTyped];
}

export interface WordsProps {
  label: string;
  value: string;
  rule: z.ZodType<string>;
  onChange: (value: string) => void;
  placeholder?: string;
  hint?: string;
  isLong?: boolean;
}

/** Each keystroke that leaves it valid goes into the draft. */
export function WordsField({ value, rule, onChange, isLong, ...field }: WordsProps): ReactNode {
  const [typed, setTyped] = useTyped(value);
  const Control = isLong ? TextArea : TextField;

  function type({ target: { value: text } }: { target: { value: string } }): void {
    const { data, error } = rule.safeParse(text);
    setTyped({ text, held: data ?? value, error: error?.issues[0]?.message });
    if (data !== undefined) onChange(data);
  }

  return <Control {...field} value={typed?.text ?? value} error={typed?.error} onChange={type} />;
}

const lastTime = '2999-12-30T23:59';

/** When a choice or a banner lapses, if ever. */
export function EndField({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (until: string | null) => void;
}): ReactNode {
  const { timeZone } = useSite();
  const dates = useDates();
  const now = useNow();
  const [typed, setTyped] = useTyped(value ?? '');

  function type(text: string): void {
    const [instant] = /^[12]\d{3}-/.test(text) && text <= lastTime ? instantsAt(text, timeZone) : [];
    const error = text.startsWith('2') ? whyNoInstant(text) : t('Enter a date and a time.');
    setTyped({ text, held: instant ?? value ?? '', error: instant ? undefined : error });
    if (instant) onChange(instant);
  }

  return (
    <div>
      <Checkbox
        label={t('End it at a set time')}
        className="-my-2"
        checked={value !== null}
        onChange={() => (value ? onChange(null) : type(thisHourTomorrow(now, timeZone)))}
      />
      {value && (
        <TextField
          type="datetime-local"
          label={t('End')}
          hideLabel
          max={lastTime}
          className="mt-2"
          hint={
            Date.parse(value) <= now ? t('That time has passed, so it is not shown.') : dates.withTime(value)
          }
          value={typed?.text ?? wallClockAt(Date.parse(value), timeZone)}
          error={typed?.error}
          onChange={({ target }) => type(target.value)}
        />
      )}
    </div>
  );
}
