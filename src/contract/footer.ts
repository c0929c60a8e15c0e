import { type Message, msg } from './messages.ts';

// verbatim: values of the API
export const footerColumns = ['Services', 'Company', 'Legal'] as const;
export type FooterColumn = (typeof footerColumns)[number];

export const footerHeadings: Record<FooterColumn, Message> = {
  Services: msg('Services'),
  Company: msg('Company'),
  Legal: msg('Legal'),
};

/** The version of a place that nobody has written. */
export const blankPageVersion = 'blank';

const [services, company, legal] = footerColumns;

/** The footer's places. One shows only once an editor has given it text. */
export const footerSlots: { slug: string; title: Message; column: FooterColumn }[] = [
  { slug: 'branding', title: msg('Branding'), column: services },
  { slug: 'design', title: msg('Design|a service that the paper sells'), column: services },
  { slug: 'marketing', title: msg('Marketing'), column: services },
  { slug: 'advertisement', title: msg('Advertisement'), column: services },
  { slug: 'about-us', title: msg('About us'), column: company },
  { slug: 'contact', title: msg('Contact'), column: company },
  { slug: 'jobs', title: msg('Jobs'), column: company },
  { slug: 'press-kit', title: msg('Press kit'), column: company },
  { slug: 'terms-of-use', title: msg('Terms of use'), column: legal },
  { slug: 'privacy-policy', title: msg('Privacy policy'), column: legal },
  { slug: 'cookie-policy', title: msg('Cookie policy'), column: legal },
];
