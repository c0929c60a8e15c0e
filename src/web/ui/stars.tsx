import { clsx } from 'clsx';
import { type ReactNode, type Ref, useId } from 'react';
import { t } from '#contract/messages.ts';
import { FieldGroup, type FieldProps } from './form/field.tsx';

const stars = [1, 2, 3, 4, 5];
const outline = 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z';
const leftHalf = 'M12 2.5v15l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z';

function Star({ filled, className }: { filled: number; className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={clsx('rtl:-scale-x-100', className)}>
      <path
        d={outline}
        fill={filled >= 0.75 ? 'currentColor' : 'none'}
        stroke="currentColor"
        strokeWidth={1.2}
      />
      {filled >= 0.25 && filled < 0.75 && <path d={leftHalf} fill="currentColor" />}
    </svg>
  );
}

/** A rating out of five, drawn to the nearest half star. */
export function Stars({ value, className }: { value: number; className?: string }): ReactNode {
  return (
    <span
      role="img"
      aria-label={t('{value, number} out of 5 stars', { value: Number(value.toFixed(1)) })}
      className={clsx('inline-flex text-accent', className)}
    >
      {stars.map((star) => (
        <Star key={star} filled={value - star + 1} className="size-[1.15em]" />
      ))}
    </span>
  );
}

interface StarInputProps extends FieldProps {
  value: number | undefined;
  onChange: (value: number) => void;
  onBlur?: () => void;
  ref?: Ref<HTMLInputElement>;
}

/** Ten radio buttons drawn as half stars. Spread a `Controller`'s `field` on it. */
export function StarInput({ value = 0, onChange, onBlur, ref, ...field }: StarInputProps): ReactNode {
  const group = useId();
  return (
    <FieldGroup {...field}>
      <div className="flex text-accent">
        {stars.map((star) => (
          <span key={star} className="relative flex h-11 w-12 outline-accent has-focus-visible:outline-2">
            <Star filled={value - star + 1} className="pointer-events-none absolute inset-0 m-auto size-9" />
            {[star - 0.5, star].map((rating) => (
              <input
                key={rating}
                ref={rating === (value || 0.5) ? ref : undefined}
                type="radio"
                name={field.name ?? group}
                value={rating}
                aria-label={t('{rating, plural, one {# star} other {# stars}}', { rating })}
                checked={value === rating}
                onChange={() => onChange(rating)}
                onBlur={onBlur}
                className="h-full w-6 cursor-pointer opacity-0"
              />
            ))}
          </span>
        ))}
      </div>
    </FieldGroup>
  );
}
