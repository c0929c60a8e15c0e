import type { ReactNode } from 'react';
import type { DeskList } from '#contract/calls/lists.ts';
import { t } from '#contract/messages.ts';

export function ListOptions({ lists }: { lists: DeskList[] }): ReactNode {
  return lists.map(({ _id, name, subscribers }) => (
    <option key={_id} value={_id}>
      {t('{name} ({subscribers, number})', { name, subscribers })}
    </option>
  ));
}
