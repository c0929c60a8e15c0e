export const footerColumns = ['Services', 'Company', 'Legal'] as const;
export type FooterColumn = (typeof footerColumns)[number];

/** The footer's places. One shows only once an editor has given it text. */
export const footerSlots: { slug: string; title: string; column: FooterColumn }[] = [
  { slug: 'branding', title: 'Branding', column: 'Services' },
  { slug: 'design', title: 'Design', column: 'Services' },
  { slug: 'marketing', title: 'Marketing', column: 'Services' },
  { slug: 'advertisement', title: 'Advertisement', column: 'Services' },
  { slug: 'about-us', title: 'About us', column: 'Company' },
  { slug: 'contact', title: 'Contact', column: 'Company' },
  { slug: 'jobs', title: 'Jobs', column: 'Company' },
  { slug: 'press-kit', title: 'Press kit', column: 'Company' },
  { slug: 'terms-of-use', title: 'Terms of use', column: 'Legal' },
  { slug: 'privacy-policy', title: 'Privacy policy', column: 'Legal' },
  { slug: 'cookie-policy', title: 'Cookie policy', column: 'Legal' },
];
