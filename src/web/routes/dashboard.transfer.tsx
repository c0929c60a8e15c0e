import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Adoption } from '#contract/calls/adoption.ts';
import type { ImportUpload } from '#contract/calls/transfers.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AdoptionDesk } from '#web/features/billing/adoption/adoption-desk.tsx';
import { ImportDesk } from '#web/features/operations/transfers/import-desk.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { buttonClass } from '#web/ui/button.tsx';
import type { Route } from './+types/dashboard.transfer.ts';

export async function loader(
  request: Route.LoaderArgs,
): Promise<{ upload: ImportUpload | null; adoption: Adoption; today: string }> {
  await requireDashboard(request, 'transfer');
  const { upload } = await readAsSelf(request.context, 'GET /imports/latest');
  const adoption = await readAsSelf(request.context, 'GET /adoption');
  return { upload, adoption, today: new Date().toISOString().slice(0, 10) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Import and Export'));
}

export default function Transfer({
  loaderData: { upload, adoption, today },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Import and Export')}
        subtitle={t('Bring an archive in, or take the whole paper with you.')}
      />
      <DeskSection
        title={t('Import|noun')}
        note={t(
          'From WordPress, Ghost, Substack, a CSV of articles or readers, or Broadsheet. No mail is sent, and importing a file twice adds nothing.',
        )}
      >
        <ImportDesk initial={upload} />
      </DeskSection>
      {adoption.payers > 0 && (
        <div className="mt-6">
          <DeskSection
            title={t('Paying readers')}
            note={t(
              'Imported readers keep their Stripe subscriptions, at their old prices. Nobody is charged or mailed, and adopting twice changes nothing.',
            )}
          >
            <AdoptionDesk loaded={adoption} />
          </DeskSection>
        </div>
      )}
      <div className="mt-6">
        <DeskSection title={t('Export')} note={t('In an open format, which Broadsheet can import again.')}>
          <p className="text-sm">
            {t(
              'One zip file with the articles, pages, pictures and readers. It holds paid texts and e-mail addresses, so keep it private.',
            )}
          </p>
          <a
            href="/api/export"
            download={`broadsheet-export-${today}.zip`}
            className={buttonClass({ variant: 'secondary', className: 'self-start' })}
          >
            <Download size={16} /> {t('Download the export')}
          </a>
        </DeskSection>
      </div>
    </>
  );
}
