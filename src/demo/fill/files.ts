import { keepFile } from '#server/features/base/files/keep-file.ts';
import type { Act } from '#server/platform/act.ts';
import { drawScene } from '../illustrations/scenes.ts';
import { ringFogBell } from '../recordings/fog-bell.ts';
import { printLeaflet } from '../recordings/leaflet.ts';
import { panAcross } from '../recordings/pan-across.ts';

/** The address of each file. */
export type Files = Record<'leaflet' | 'bell' | 'film', string>;

const notesForReaders = [
  'Be at the screen by five to nine, and stand on its north side.',
  'Open the door, and read the dry bulb first, with your eye level with the thread.',
  'Write down what you see, to a tenth of a degree. Odd numbers are permitted.',
  'Shut the door and the gate. The ponies are not staff.',
  '',
  'This is a sample. The observatory, like the town, is invented.',
];

export async function uploadFiles(site: Parameters<typeof keepFile>[0], act: Act): Promise<Files> {
  const keep = async (name: string, content: Buffer): Promise<string> =>
    (await keepFile(site, name, [content], act)).url;
  return {
    leaflet: await keep(
      'Reading the thermometer.pdf',
      printLeaflet('Reading the thermometer', notesForReaders),
    ),
    bell: await keep('The fog bell.wav', ringFogBell()),
    film: await keep('Gannet Point at night.webm', await panAcross(drawScene('lighthouse'))),
  };
}
