import { detailsPath } from '#contract/addresses.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { articleAt } from '#server/features/newsroom/articles/article-at.ts';
import { calendarMonth } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';

/** Only a month's total is kept, so nothing says who came from where. */
export async function countSignUp(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'user.signedUp') return;
  const articleId = (await articleAt(tx, event.from)) ?? (await articleAt(tx, pageBehind(event.from)));
  if (!articleId) return;
  const month = calendarMonth(event.act.at, (await readSettings(tx)).timeZone);
  await tx
    .insertInto('articleSignUps')
    .values({ month, articleId, signUps: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['month', 'articleId'])
        .doUpdateSet((eb) => ({ signUps: eb('articleSignUps.signUps', '+', 1) })),
    )
    .execute();
}

/** Somebody who signs up in order to pay is heading for the checkout, whose address names the article. */
function pageBehind(path: string): string | undefined {
  const query = new URLSearchParams(/\?([^#]*)/.exec(path)?.[1]);
  const id = query.get('article');
  return id ? detailsPath(id) : (query.get('from') ?? undefined);
}
