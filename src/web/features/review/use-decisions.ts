import type { DeskCard } from '#contract/calls/articles.ts';
import { api } from '#web/api/api.ts';
import { isOvertaken } from '#web/features/dashboard/overtaken.ts';
import { announce, confirm, toast } from '#web/ui/popups.ts';
import type { Select } from './selection.ts';
import { useDeskRefresh } from './use-desk-list.ts';

type Decision = (article: DeskCard) => Promise<void>;

export interface Decisions {
  /** Closes the open dialog once the server has answered, and opens the new version if there is one. */
  approve: (article: DeskCard, select: Select) => Promise<void>;
  makePremium: Decision;
  removePremium: Decision;
  toggleFeatured: Decision;
  remove: Decision;
}

export function awaitsDecision({ status, revisionStatus }: DeskCard): boolean {
  return status === 'pending' || revisionStatus === 'pending';
}

export function useDecisions(): Decisions {
  const refresh = useDeskRefresh();

  /** False, after saying why, if someone else got there first. */
  async function carryOut(
    change: Promise<unknown>,
    onSettled?: () => void,
    onNewVersion?: () => void,
  ): Promise<boolean> {
    const refusal = await change.then(
      () => undefined,
      (error: unknown) => {
        if (isOvertaken(error)) return error;
        throw error;
      },
    );
    onSettled?.();
    await refresh();
    if (!refusal) return true;
    await announce({ kind: 'warning', title: 'Nothing was done', text: refusal.message });
    if (refusal.code === 'stale-version') onNewVersion?.();
    return false;
  }

  return {
    async approve(article, select) {
      const { _id: id, version } = article;
      if (!(await ask('approve this article', 'approve'))) return;
      const approval = api('PATCH /approveArticles/:id', { params: { id }, body: { version } });
      const reread = (): void => select({ task: 'read', article });
      if (await carryOut(approval, () => select(undefined), reread)) report('Approved!', 'approved');
    },
    async makePremium({ _id: id }) {
      if (!(await ask('make this article premium', 'make premium'))) return;
      if (await carryOut(api('PATCH /makePremium/:id', { params: { id } })))
        report('Made premium!', 'made premium');
    },
    async removePremium({ _id: id }) {
      if (!(await ask('make this article free for everyone', 'remove premium'))) return;
      if (await carryOut(api('PATCH /removePremium/:id', { params: { id } })))
        report('Premium removed!', 'made free');
    },
    async toggleFeatured({ _id: id, isFeatured }) {
      const call = isFeatured ? 'DELETE /featuredArticles/:id' : 'PUT /featuredArticles/:id';
      if (!(await carryOut(api(call, { params: { id } })))) return;
      toast(isFeatured ? 'The article is no longer featured.' : 'The article now leads the front page.');
    },
    async remove({ _id: id }) {
      if (!(await ask('delete this article', 'delete', " You won't be able to revert this!"))) return;
      const isDeleted = await carryOut(api('DELETE /articles/:id', { params: { id } })).catch(
        (cause: unknown) => {
          throw new Error('Failed to delete the article or image. Try again.', { cause });
        },
      );
      if (isDeleted) report('Deleted!', 'deleted');
    },
  };
}

function ask(deed: string, verb: string, warning = ''): Promise<boolean> {
  return confirm({
    title: 'Are you sure?',
    text: `Do you want to ${deed}?${warning}`,
    confirmLabel: `Yes, ${verb}!`,
  });
}

function report(title: string, outcome: string): void {
  void announce({ title, text: `The article has been ${outcome}.` });
}
