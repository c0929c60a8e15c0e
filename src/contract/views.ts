import { t } from './messages.ts';

export function viewsInWords(views: number): string {
  return t('{views, plural, one {# view} other {# views}}', { views });
}
