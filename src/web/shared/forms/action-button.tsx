import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '#web/ui/button.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { announceFailure } from './announce-failure.ts';

/** A small button that runs `action` once, is busy meanwhile, and says what failed. */
export function ActionButton({
  action,
  ...rest
}: ButtonProps & { action: () => Promise<unknown> }): ReactNode {
  const { submit, isBusy } = useSubmit(() =>
    action().catch((error: unknown) => {
      announceFailure(error);
    }),
  );
  return (
    <Button
      size="small"
      variant="secondary"
      aria-busy={isBusy || undefined}
      // A quick server answers between the two clicks of a double click, and the second would undo the first.
      onClick={({ detail }) => detail <= 1 && void submit()}
      {...rest}
    />
  );
}
