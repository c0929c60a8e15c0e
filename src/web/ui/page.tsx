import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const widths = { wide: 'max-w-[80rem]', medium: 'max-w-5xl', text: 'max-w-[44rem]', narrow: 'max-w-[30rem]' };

type ContainerProps = ComponentProps<'div'> & { width?: keyof typeof widths };

/** A centred column with the site's side margins. */
export function Container({ width = 'wide', className, ...rest }: ContainerProps): ReactNode {
  return <div className={clsx('mx-auto w-full px-4 sm:px-8', widths[width], className)} {...rest} />;
}

/** A `Container` with the space that a page needs above and below. The layout supplies `<main>`. */
export function Page({ className, ...rest }: ContainerProps): ReactNode {
  return <Container className={clsx('page-space', className)} {...rest} />;
}

interface HeadingProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** Buttons or links at the heading's far end. */
  actions?: ReactNode;
  className?: string;
}

/** A page's `<h1>`. `compact` suits the desk. */
export function PageHeader({
  title,
  subtitle,
  actions,
  kicker,
  compact,
  className,
}: HeadingProps & { kicker?: ReactNode; compact?: boolean }): ReactNode {
  return (
    <header data-compact={compact || undefined} className={clsx('page-header', className)}>
      <div className="min-w-0">
        {kicker && <p className="eyebrow mb-3 text-accent">{kicker}</p>}
        <h1 dir="auto" className={clsx('headline', compact ? 'text-3xl' : 'text-4xl md:text-5xl')}>
          {title}
        </h1>
        {subtitle && (
          <p dir="auto" className={clsx('mt-2 max-w-2xl', compact ? 'text-sm text-muted' : 'standfirst')}>
            {subtitle}
          </p>
        )}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

/** A section's `<h2>` under a rule. Give `id` to the section's `aria-labelledby`. */
export function SectionHeading({
  id,
  title,
  subtitle,
  actions,
  className,
}: HeadingProps & { id?: string }): ReactNode {
  return (
    <div className={clsx('section-heading', className)}>
      <div className="scroll-fade min-w-0">
        <h2 id={id} className="headline pt-1.5 text-[1.625rem] md:text-3xl">
          {title}
        </h2>
        {subtitle && <p className="mt-1 font-serif text-lg leading-snug text-soft">{subtitle}</p>}
      </div>
      {actions && <div className="flex items-center gap-2">{actions}</div>}
    </div>
  );
}
