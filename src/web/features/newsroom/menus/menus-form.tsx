import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import type { Answer } from '#contract/api.ts';
import type { MenuLink } from '#contract/calls/menus.ts';
import { standardBar } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { FooterColumns } from './footer-columns.tsx';
import { LinkList } from './link-list.tsx';
import { isSameEntry, menusOfValues, type MenuValues, menuValues, valuesOfMenus } from './menu-values.ts';
import { SectionList } from './section-list.tsx';

export interface MenusFormProps {
  menus: Answer<'GET /site/menus'>;
  /** Those that are public. */
  pages: MenuLink[];
}

export function MenusForm({ menus, pages }: MenusFormProps): ReactNode {
  const site = useSite();
  const saved = valuesOfMenus(menus, site);
  const offered = [
    ...standardBar(),
    ...pages,
    ...site.tags.map(({ value, label }) => ({ to: tagPath(value), label })),
  ];
  const form = useZodForm(menuValues, saved);
  const guarded = useGuardedSave(form, {
    version: menus.version,
    isSameEntry,
    async read() {
      const stored = await api('GET /site/menus');
      return { values: valuesOfMenus(stored, site), version: stored.version };
    },
  });

  function save(values: MenuValues): Promise<void> {
    return guarded(async (seenVersion) => {
      const body = { ...menusOfValues(values, site), seenVersion };
      return { values, version: (await api('PATCH /site/menus', { body })).version };
    });
  }

  return (
    <KeptForm subject="menus" form={form} isSameEntry={isSameEntry} onSubmit={save}>
      <SectionList form={form} saved={saved} />
      <DeskSection
        title={t('Header')}
        note={t(
          'The main links. One to a members’ page shows only to those who can open it, and staff always have their Dashboard.',
        )}
      >
        <LinkList form={form} offered={offered} name="bar" standard={standardBar()} />
      </DeskSection>
      <DeskSection
        title={t('Top line')}
        note={t('Smaller links above the header. On a phone they are in the menu.')}
      >
        <LinkList form={form} offered={offered} name="header" />
      </DeskSection>
      <FooterColumns form={form} offered={offered} />
      <SaveBar label={t('Save menus')} isDirty={form.formState.isDirty} />
    </KeptForm>
  );
}
