import { type Message, msg } from './messages.ts';

// verbatim: values of the API
export const footerColumns = ['Services', 'Company', 'Legal'] as const;
export type FooterColumn = (typeof footerColumns)[number];

export const footerHeadings: Record<FooterColumn, Message> = {
  Services: msg('Services'),
  Company: msg('Company'),
  Legal: msg('Legal'),
};

const [services, company, legal] = footerColumns;

/** The footer's places. One shows only once an editor has given it text. */
export const footerSlots: { slug: string; title: Message; column: FooterColumn }[] = [
  { slug: 'branding', title: 'Branding', column: services },
  { slug: 'design', title: 'Design', column: services },
  { slug: 'marketing', title: 'Marketing', column: services },
  { slug: 'advertisement', title: 'Advertisement', column: services },
  { slug: 'about-us', title: 'About us', column: company },
  { slug: 'contact', title: 'Contact', column: company },
  { slug: 'jobs', title: 'Jobs', column: company },
  { slug: 'press-kit', title: 'Press kit', column: company },
  { slug: 'terms-of-use', title: 'Terms of use', column: legal },
  { slug: 'privacy-policy', title: 'Privacy policy', column: legal },
  { slug: 'cookie-policy', title: 'Cookie policy', column: legal },
];
