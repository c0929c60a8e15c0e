import { useRef } from 'react';
import { ApiError } from '#web/api/send.ts';

type Save = (version: string | undefined) => Promise<{ version?: string }>;

/** Saves name the version that the form opened with. Once told of a newer one, the admin may save over it. */
export function useGuardedSave(opened: string | undefined): (save: Save) => Promise<void> {
  const seen = useRef(opened);
  return async (save) => {
    try {
      seen.current = (await save(seen.current)).version;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'stale-version') throw error;
      seen.current = undefined;
      const detail = `${error.message} Open this page in a new tab to see their version, or save again to replace it.`;
      throw new ApiError({ status: error.status, detail });
    }
  };
}
