import { skipToken, useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { can } from '#contract/permissions.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import type { FocalPoint } from '#contract/picture-shape.ts';
import { quietApi } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Picture } from '#web/ui/picture.tsx';

/** A picture of a story that is being written. */
export function FocusedPicture(props: ComponentProps<typeof Picture>): ReactNode {
  return <Picture {...props} focus={useFocalPoint(props.ratio && props.src)} />;
}

/** No answer carries the focal points of a story that is being written, so each is asked for. */
export function useFocalPoint(address: string | null | undefined): FocalPoint | undefined {
  const { actor } = useSession();
  const id = can(actor, 'media.use') ? parsePictureAddress(address ?? '')?.id : undefined;
  const { data } = useQuery({
    queryKey: ['focalPoint', id],
    queryFn: id ? () => quietApi('GET /media/:id/focus', { params: { id } }) : skipToken,
  });
  return data?.focus ?? undefined;
}
