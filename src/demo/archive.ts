import { subjects } from './archive/subjects.ts';
import { headlines, report, standfirsts, type Block } from './archive/templates.ts';
import { cycle, Wording } from './archive/wording.ts';
import { villages } from './archive/words.ts';
import type { Story } from './story.ts';

const firstDaysAgo = 31;
const storiesPerDay = 27;
const sampleNotice =
  '<p><em>This article is generated sample content. Its places, figures and quotations are invented.</em></p>';

const schemes = subjects.flatMap((subject) => subject.projects.map((project) => ({ subject, project })));
const pairings = schemes.length * villages.length;

/** A prime larger than either list, so stepping by it visits every pairing once before any comes again. */
const stride = 7919;

/** Pads the archive with a report on a local scheme. The same index, from 0 up, gives the same story. */
export function archiveStory(index: number): Story {
  const pairing = (index * stride) % pairings;
  const { subject, project } = cycle(schemes, pairing);
  const village = cycle(villages, Math.floor(pairing / schemes.length));
  const wording = new Wording(index, subject, project, village);

  return {
    title: wording.fill(wording.pick(headlines)) + sequelMark(index),
    standfirst: wording.fill(wording.pick(standfirsts)),
    body: [...report.map((block) => write(block, wording)), sampleNotice].join('\n'),
    byline: subject.byline,
    publisher: subject.publisher,
    tags: [...subject.tags],
    picture: {
      scene: subject.scene,
      alt: subject.alt,
      caption: `The ${project} at ${village} has yet to be approved.`,
    },
    daysAgo: firstDaysAgo + Math.floor(index / storiesPerDay),
    popularity: wording.between(1, 3),
    state: wording.between(1, 5) === 1 ? 'premium' : 'approved',
  };
}

function write({ tag, sentences }: Block, wording: Wording): string {
  const text = sentences.map((choices) => wording.fill(wording.pick(choices))).join(' ');
  return `<${tag}>${text}</${tag}>`;
}

/** Keeps titles unique once every village has had every project. */
function sequelMark(index: number): string {
  return index < pairings ? '' : ` (part ${Math.floor(index / pairings) + 1})`;
}
