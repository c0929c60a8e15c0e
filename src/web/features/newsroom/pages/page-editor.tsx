import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { sitePagePath } from '#contract/addresses.ts';
import { pageForm, type SitePage } from '#contract/calls/pages.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { BodyField } from '#web/features/base/markup/body-field.tsx';
import { htmlOfPlainText } from '#web/features/base/markup/plain-text.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { PageHeader } from '#web/ui/page.tsx';
import { isPublic } from './page-state.ts';

const schema = pageForm.omit({ text: true });
type PageValues = z.output<typeof schema>;

function valuesOf({ title, text, html }: SitePage): PageValues {
  return { title, html: html ?? htmlOfPlainText(text) };
}

export function PageEditor({ page }: { page: SitePage }): ReactNode {
  const form = useZodForm(schema, valuesOf(page));
  const guarded = useGuardedSave(form, {
    version: page.version,
    async read() {
      const stored = (await api('GET /pages')).find(({ slug }) => slug === page.slug) ?? page;
      return { values: valuesOf(stored), version: stored.version };
    },
  });

  function save(body: PageValues): Promise<void> {
    // As typed, since trimming would move the cursor of whoever writes on.
    const values = form.getValues();
    return guarded(
      async (seenVersion) => {
        const params = { slug: page.slug };
        const { version } = await api('PUT /pages/:slug', {
          params,
          body: { ...body, text: '', seenVersion },
        });
        return { values, version };
      },
      { isChange: page.isDraft },
    );
  }

  return (
    <div className="max-w-3xl">
      <ButtonLink to="/dashboard/pages" variant="text" className="-mt-3 -ms-1 gap-1">
        <ChevronLeft size={16} /> {t('All pages')}
      </ButtonLink>
      <PageHeader
        compact
        title={page.title}
        subtitle={<bdi dir="ltr">{decodeURIComponent(sitePagePath(page.slug))}</bdi>}
        actions={
          isPublic(page) && (
            <ButtonLink to={sitePagePath(page.slug)} variant="secondary" size="small">
              {t('View page')}
            </ButtonLink>
          )
        }
      />
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`page ${page.slug}`}
        form={form}
        onSubmit={save}
      >
        <TextField label={t('Title')} defaultValue={page.title} {...form.register('title')} />
        <BodyField
          form={form}
          name="html"
          isPage
          className="border-t pt-5"
          label={t('Text')}
          placeholder={t('Write the page, or type / for a block…')}
          hint={t('Leave it empty to take the page off the site.')}
        />
        <SaveBar label={page.isDraft ? t('Publish page') : t('Save page')} isDirty={form.formState.isDirty} />
      </KeptForm>
    </div>
  );
}
