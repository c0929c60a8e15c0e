import type { ReactNode } from 'react';
import { Avatar } from '#web/ui/avatar.tsx';
import { rich } from '#web/ui/rich.tsx';
import { useStory } from './use-story.ts';

export function StoryByline(): ReactNode {
  const { article, draft, me } = useStory();
  const writer = draft.sharedBy ?? { name: me.name, photo: me.photoURL };
  const name = article?.authorName ?? writer.name;
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar name={name} src={article ? article.authorPhoto : writer.photo} size="small" />
      <p className="font-serif text-lg leading-tight font-semibold">
        {rich('<by>By </by>{name}', {
          by: (words) => <span className="font-normal text-soft">{words}</span>,
          name: <bdi>{name}</bdi>,
        })}
      </p>
    </div>
  );
}
