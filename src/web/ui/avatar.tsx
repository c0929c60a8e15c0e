import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { initialsOf } from '#contract/picture-address.ts';
import { Picture } from './picture.tsx';

const sizes = {
  small: { className: 'size-8 text-xs', width: '32px' },
  medium: { className: 'size-11 text-sm', width: '44px' },
  large: { className: 'size-16 text-xl', width: '64px' },
  huge: { className: 'size-28 text-4xl', width: '112px' },
};

interface AvatarProps {
  name: string;
  src: string | null | undefined;
  size?: keyof typeof sizes;
  className?: string;
}

/** A round photo, or the name's initials. It is decoration: print the name beside it. */
export function Avatar({ name, src, size = 'medium', className }: AvatarProps): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        'inline-grid flex-none place-items-center overflow-hidden rounded-full bg-rule font-sans font-semibold text-soft',
        sizes[size].className,
        className,
      )}
    >
      <Picture
        src={src}
        alt=""
        ratio="1/1"
        sizes={sizes[size].width}
        fallback={
          <span data-initials={name && initialsOf(name)} className="before:content-[attr(data-initials)]" />
        }
      />
    </span>
  );
}
