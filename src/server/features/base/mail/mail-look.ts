import type { Look } from '#contract/calls/look.ts';
import type { TypePairing } from '#contract/look.ts';

export type MailLook = Look & { name: string };

// Mail programs load no fonts, so these are the likest that readers have.
// verbatim: CSS
const headlineFaces: Record<TypePairing, string> = {
  classic: "font-family:Georgia,'Times New Roman',serif",
  traditional: "font-family:'Times New Roman',Times,serif",
  elegant: "font-family:Palatino,'Palatino Linotype','Book Antiqua',Georgia,serif;font-weight:normal",
  bold: "font-family:'Avenir Next Condensed','Arial Narrow',sans-serif-condensed,Arial,sans-serif",
  friendly: "font-family:Rockwell,'Roboto Slab',Georgia,serif",
};

export function headlineFace({ typePairing }: MailLook): string {
  return headlineFaces[typePairing];
}
