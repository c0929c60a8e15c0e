import { type KeyboardEvent, type PointerEvent, type ReactNode, useId, useRef } from 'react';
import { msg, t } from '#contract/messages.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import { crops, type FocalPoint, usualFocus } from '#contract/picture-shape.ts';
import { Button } from '#web/ui/button.tsx';
import { Picture } from '#web/ui/picture.tsx';

interface FocalPointFieldProps {
  src: string;
  value: FocalPoint | null;
  onChange: (value: FocalPoint | null) => void;
}

const previews = [
  { label: msg('Square'), ratio: 1 },
  { label: msg('Card'), ratio: 3 / 2 },
  { label: msg('Shared link'), ratio: crops.link.width / crops.link.height },
];

const steps: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const inRange = (percent: number): number => Math.round(Math.min(100, Math.max(0, percent)));

/** The whole picture with its point, above the crops as a page makes them. */
export function FocalPointField({ src, value, onChange }: FocalPointFieldProps): ReactNode {
  const hintId = useId();
  const marker = useRef<HTMLButtonElement>(null);
  const size = parsePictureAddress(src);
  const { x, y } = value ?? usualFocus(size);

  function followPointer(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    onChange({
      x: inRange((100 * (event.clientX - left)) / width),
      y: inRange((100 * (event.clientY - top)) / height),
    });
  }

  function followKey(event: KeyboardEvent): void {
    const [across, down] = steps[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const stride = event.shiftKey ? 1 : 5;
    onChange({ x: inRange(x + across * stride), y: inRange(y + down * stride) });
  }

  function reset(): void {
    onChange(null);
    marker.current?.focus();
  }

  return (
    <div>
      <div className="bg-wash p-3">
        <div
          className="relative mx-auto cursor-crosshair touch-pinch-zoom select-none"
          style={size && { width: `clamp(min(100%, 4rem), ${(20 * size.width) / size.height}rem, 100%)` }}
          onPointerDown={followPointer}
          onPointerMove={followPointer}
          onPointerUp={() => marker.current?.focus()}
        >
          <Picture
            src={src}
            alt=""
            sizes="520px"
            priority
            className="pointer-events-none max-h-80 object-fill!"
          />
          <button
            ref={marker}
            type="button"
            aria-label={t('Focal point')}
            aria-describedby={hintId}
            className="absolute size-7 -translate-1/2 cursor-crosshair rounded-full border-3 border-[#fff] bg-[#0003] ring-2 ring-[#000] outline-offset-4"
            style={{ left: `${x}%`, top: `${y}%` }}
            onKeyDown={followKey}
          />
        </div>
      </div>
      <div className="mt-1 flex min-h-11 items-center justify-between gap-3">
        <p id={hintId} className="small-print">
          <span role="status" className="block font-semibold text-soft tabular-nums">
            {value
              ? t('Focal point: {x}% from the left, {y}% from the top', { x, y })
              : t('No focal point is set.')}
          </span>
          {t('Press what every crop must keep, or use the arrow keys.')}
        </p>
        {value && (
          <Button variant="text" size="small" className="flex-none" onClick={reset}>
            {t('Reset')}
          </Button>
        )}
      </div>
      <div className="mt-3 flex gap-2">
        {previews.map(({ label, ratio }) => (
          <figure key={ratio} className="min-w-0" style={{ flex: ratio }}>
            <div className="relative" style={{ aspectRatio: ratio }}>
              <Picture
                src={src}
                focus={value}
                alt=""
                ratio="3/2"
                sizes="220px"
                className="absolute size-full"
              />
            </div>
            <figcaption className="small-print mt-1">{t(label)}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}
