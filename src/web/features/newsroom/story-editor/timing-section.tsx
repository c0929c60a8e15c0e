import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { useNow } from '#web/shared/formats/use-now.ts';
import { instantsAt, thisHourTomorrow, wallClockAt } from '#web/shared/formats/wall-clock.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { PanelSection } from './panel-section.tsx';
import { isInstant } from './story-values.ts';
import { useStory } from './use-story.ts';

/** Stands in the form for a field that was emptied, since empty there means that no time is wanted. */
const emptied = '?';

/** When the story goes live, and the date that it bears. */
export function TimingSection(): ReactNode {
  const { article } = useStory();
  const { timeZone } = useSite();
  const now = useNow();
  const isDated = article?.wasLive || article?.isDateChosen;
  return (
    <PanelSection>
      <div className="-my-2">
        {article?.status !== 'approved' && (
          <TimeChoice
            name="publishAt"
            offer={t('Publish at a set time')}
            label={t('Goes live')}
            present={article?.publishAt ?? undefined}
            suggested={thisHourTomorrow(now, timeZone)}
          />
        )}
        <TimeChoice
          name="postedDate"
          offer={t('Give it an earlier date')}
          label={t('Date')}
          present={isDated ? article.postedDate : undefined}
          suggested={wallClockAt(now, timeZone)}
        />
      </div>
    </PanelSection>
  );
}

interface TimeChoiceProps {
  name: 'publishAt' | 'postedDate';
  offer: string;
  label: string;
  /** What the article has already. Without it, the field is offered first. */
  present: string | undefined;
  suggested: string;
}

function TimeChoice({ name, offer, label, present, suggested }: TimeChoiceProps): ReactNode {
  const { form } = useStory();
  const { timeZone } = useSite();
  const dates = useDates();
  const { field } = useController({ control: form.control, name });
  const time = field.value || present;
  const isWhole = time !== undefined && isInstant(time);

  function choose(wallClock: string): void {
    field.onChange(instantsAt(wallClock, timeZone)[0] ?? (wallClock || emptied));
  }

  return (
    <>
      {!present && (
        <Checkbox
          label={offer}
          checked={time !== undefined}
          onChange={() => (time ? field.onChange('') : choose(suggested))}
        />
      )}
      {time && (
        <TextField
          type="datetime-local"
          name={name}
          label={label}
          hideLabel={!present}
          max="2999-12-30T23:59"
          hint={isWhole && dates.withTime(time)}
          className="py-2"
          value={isWhole ? wallClockAt(Date.parse(time), timeZone) : time.replace(emptied, '')}
          onChange={({ target }) => choose(target.value)}
        />
      )}
    </>
  );
}
