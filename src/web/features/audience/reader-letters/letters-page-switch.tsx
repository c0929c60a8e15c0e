import type { ReactNode } from 'react';
import { lettersPath } from '#contract/addresses.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { type LettersPageState, lettersPageStates } from '#contract/reader-letters.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { rich } from '#web/ui/rich.tsx';

const standings: Record<LettersPageState, Message> = {
  off: msg(
    'The letters page is off. Once it is open, readers can write, and the front page and the footer link to it.',
  ),
  open: msg('The <link>letters page</link> is open, and readers can write.'),
  closed: msg('The <link>letters page</link> is shown, but takes no new letters.'),
};

const steps: Record<LettersPageState, Message> = {
  open: msg('Open it for letters'),
  closed: msg('Stop taking letters'),
  off: msg('Switch it off'),
};

export function LettersPageSwitch(): ReactNode {
  const { lettersPage } = useSite();
  const { refresh } = useSession();
  const offered = lettersPageStates.filter((state) =>
    lettersPage === 'off' ? state === 'open' : state !== lettersPage,
  );

  async function change(state: LettersPageState): Promise<void> {
    await api('PUT /lettersPage', { body: { state } });
    await refresh();
  }

  const link = (words: ReactNode): ReactNode => (
    <Link to={lettersPath} className="link">
      {words}
    </Link>
  );
  const buttons = offered.toReversed().map((state, place) => (
    // By place, so that the focus stays on the button that was pressed.
    <ActionButton
      key={place}
      variant={state === 'open' ? 'primary' : 'secondary'}
      action={() => change(state)}
    >
      {t(steps[state])}
    </ActionButton>
  ));
  return (
    <Notice className="mb-4" action={<div className="flex flex-wrap gap-2">{buttons}</div>}>
      {rich(standings[lettersPage], { link })}
    </Notice>
  );
}
