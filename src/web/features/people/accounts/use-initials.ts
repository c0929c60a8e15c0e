import { useEffect, useEffectEvent, useRef } from 'react';
import { initialsAvatarAddress, isInitialsAvatar } from '#contract/picture-address.ts';

interface Photo {
  address: string;
  set: (address: string) => void;
  /** Where a photo is required, an empty field is filled too. */
  isRequired?: boolean;
}

/** Keeps the initials in a photo field in step with the name as it is typed. A photo of one's own stays. */
export function useInitials(name: string, { address, set, isRequired }: Photo): void {
  const followed = useRef(name);
  const follow = useEffectEvent(() => {
    if (isInitialsAvatar(address) || (isRequired && address === '')) set(initialsAvatarAddress(name));
  });

  useEffect(() => {
    if (name !== followed.current && name.trim()) follow();
    followed.current = name;
  }, [name]);
}
