import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Me } from '#contract/calls/accounts.ts';
import { currentLanguage } from '#contract/language.ts';
import { offeredLanguages, ownNameOf, pathInLanguage } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

const schema = z.object({ language: z.string() });

export function LanguageForm({ me }: { me: Me }): ReactNode {
  const site = useSite();
  const tags = offeredLanguages(site);
  const saved = tags.find((tag) => tag === me.language) ?? currentLanguage().tag;
  const form = useZodForm(schema, { language: saved });
  if (tags.length === 1) return null;

  async function save(body: z.output<typeof schema>): Promise<void> {
    await api('PUT /me/language', { body });
    // A document has one language.
    location.assign(pathInLanguage(site, body.language, '/profilePage'));
  }

  return (
    <div className="mt-8 border-t pt-6">
      <Form form={form} onSubmit={save}>
        <Select
          label={t('Language')}
          hint={t('For your account’s pages and the e-mails about it.')}
          defaultValue={saved}
          {...form.register('language')}
        >
          {tags.map((tag) => (
            <option key={tag} value={tag} lang={tag} suppressHydrationWarning>
              {ownNameOf(tag)}
            </option>
          ))}
        </Select>
        <SubmitButton variant="secondary">{t('Use this language')}</SubmitButton>
      </Form>
    </div>
  );
}
