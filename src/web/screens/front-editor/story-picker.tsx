import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { type ChooserProps, StoryChooser } from '#web/features/newsroom/archive/story-chooser.tsx';
import { nameOf } from '#web/features/newsroom/front/block-names.ts';
import { useFront } from './use-front.ts';

type PickerProps = Omit<ChooserProps, 'section' | 'noteOf' | 'onChoose'> & {
  onChoose: (id: string) => unknown;
};

export function StoryPicker({ onChoose, ...rest }: PickerProps): ReactNode {
  const { draft, section, blocks } = useFront();
  return (
    <StoryChooser
      {...rest}
      section={section}
      noteOf={({ _id }) => {
        const home = blocks.find((block) => block.kind === 'stories' && block.articleIds.includes(_id));
        return home && t('Chosen for “{name}”', { name: nameOf(home) });
      }}
      onChoose={(story) => {
        draft.know(story);
        return onChoose(story._id);
      }}
    />
  );
}
