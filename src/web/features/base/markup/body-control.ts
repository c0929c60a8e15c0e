import type { ControlWiring } from '#web/ui/form/field.tsx';

/** What `BodyField` hands to the editor, and to the plain box that stands in for it. */
export interface BodyControl {
  /** HTML; empty for no text. */
  value: string;
  placeholder: string;
  onChange: (html: string) => void;
  onBlur: () => void;
  attributes: ControlWiring & { 'aria-labelledby': string };
}
