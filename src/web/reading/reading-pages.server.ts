import type { ReadingAddress } from '#web/shared/site/reading-addresses.ts';
import { allArticlesPage } from './pages/all-articles.tsx';
import { articleDetailsPage, articlePage } from './pages/article.tsx';
import { correctionsPage } from './pages/corrections.tsx';
import { editionArchivePage, editionPage } from './pages/editions.tsx';
import { footerPage } from './pages/footer-page.tsx';
import { frontPage } from './pages/front-page.tsx';
import { frontPreviewPage } from './pages/front-preview.tsx';
import { giftPage } from './pages/gift.tsx';
import { guestPage } from './pages/guest.tsx';
import { letterPage, lettersPage } from './pages/letters.tsx';
import { premiumArticlesPage } from './pages/premium-articles.tsx';
import { previewPage } from './pages/preview.tsx';
import { profilePage } from './pages/profile.tsx';
import { publisherPage } from './pages/publisher.tsx';
import { searchPage } from './pages/search.tsx';
import { sectionPage } from './pages/section.tsx';
import type { ReadingPage } from './reading-page.ts';

export const readingPages: Record<ReadingAddress, ReadingPage> = {
  '/': frontPage,
  '/allArticles': allArticlesPage,
  '/allCorrections': correctionsPage,
  '/articles/*': articlePage,
  '/articlesDetails/*': articleDetailsPage,
  '/authors/*': profilePage,
  '/editions': editionArchivePage,
  '/editions/*': editionPage,
  '/frontPreview': frontPreviewPage,
  '/gift/*': giftPage,
  '/guests/*': guestPage,
  '/letters': lettersPage,
  '/letters/*': letterPage,
  '/pages/*': footerPage,
  '/premiumArticles': premiumArticlesPage,
  '/preview/*': previewPage,
  '/publishers/*': publisherPage,
  '/readers/*': profilePage,
  '/search': searchPage,
  '/tags/*': sectionPage,
};
