import type { ReactNode } from 'react';
import { listIdIn, listToOffer } from '#contract/lists.ts';
import { SignUpBox } from '../sign-up-box.tsx';
import type { BlockProps } from './block-props.ts';

/** It leaves no gap while its list is not offered. */
export function SignUpBlock({ block, outer, surroundings }: BlockProps<'signUp'>): ReactNode {
  const { href, label } = block.facts;
  const list = listToOffer(surroundings.site?.newsletters ?? [], listIdIn(href));
  return (
    list && (
      <SignUpBox
        id={outer.id}
        list={list}
        place="story"
        title={label === href ? '' : label}
        className="my-8"
      />
    )
  );
}
