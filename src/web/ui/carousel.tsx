import { clsx } from 'clsx';
import { Children, type ReactNode } from 'react';
import { t } from '#contract/messages.ts';

interface CarouselProps {
  /** By this its `CarouselControls` find it. */
  id: string;
  label: string;
  /** Sets how many show at once, as in 'md:basis-1/2 lg:basis-1/3'. */
  slideClassName?: string;
  className?: string;
  children: ReactNode;
}

/** Each child is a slide, 30 px from the next. They scroll and snap until the controls take over. */
export function Carousel({ id, label, slideClassName, className, children }: CarouselProps): ReactNode {
  const count = Children.count(children);
  return (
    <div
      id={id}
      role="group"
      aria-roledescription={t('carousel')}
      aria-label={label}
      className={clsx('carousel', className)}
    >
      <div className="-mx-[15px] flex h-full">
        {Children.map(children, (slide, index) => (
          <div
            role="group"
            aria-roledescription={t('slide')}
            aria-label={t('{place} of {count}', { place: index + 1, count })}
            className={clsx(
              'relative min-w-0 shrink-0 basis-full snap-center -scroll-mx-[15px] px-[15px] py-1',
              slideClassName,
            )}
          >
            {slide}
          </div>
        ))}
      </div>
    </div>
  );
}
