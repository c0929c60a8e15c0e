import { skipToken, useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { can } from '#contract/permissions.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import { quietApi } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Picture } from '#web/ui/picture.tsx';

/** A picture of a story that is being written. No answer carries its focal point, so it asks for that. */
export function FocusedPicture(props: ComponentProps<typeof Picture>): ReactNode {
  const { actor } = useSession();
  const id = props.ratio && can(actor, 'media.use') ? parsePictureAddress(props.src ?? '')?.id : undefined;
  const { data } = useQuery({
    queryKey: ['focalPoint', id],
    queryFn: id ? () => quietApi('GET /media/:id/focus', { params: { id } }) : skipToken,
  });
  return <Picture {...props} focus={data?.focus} />;
}
