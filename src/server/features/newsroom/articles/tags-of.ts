import { z } from 'zod';

const tagList = z.array(z.string());

/** A version's tags, which its row holds as JSON. */
export function tagsOf({ tags }: { tags: string }): string[] {
  return tagList.parse(JSON.parse(tags));
}
