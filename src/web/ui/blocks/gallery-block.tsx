import { ChevronLeft, ChevronRight, Expand, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { wordsOf } from '#contract/blocks/markup-node.ts';
import { type Block, type Content, partsOf } from '#contract/blocks/tree.ts';
import { t } from '#contract/messages.ts';
import { IconButton } from '../button.tsx';
import type { BlockProps } from './block-props.ts';
import { GalleryGrid } from './gallery-grid.tsx';
import { AsStored } from './text-blocks.tsx';

interface GalleryPicture {
  src: string;
  alt: string;
  id: string | undefined;
  caption: Block<'caption'> | undefined;
}

/** The pictures' captions stand by number under the grid, so that no credit needs a script to be seen. */
export function GalleryBlock(props: BlockProps<'gallery'>): ReactNode {
  const { block, outer, surroundings, show } = props;
  const pictures = picturesIn(block).map((picture) => ({
    ...picture,
    focus: surroundings.linked?.focalPoints?.find(({ src }) => src === picture.src),
  }));
  if (pictures.length < 2) return <AsStored {...props} />;
  const total = pictures.length;

  function linked(picture: ReactNode, place: number): ReactNode {
    const { src, alt, caption } = pictures[place] ?? {};
    const number = place + 1;
    return (
      <a href={src} data-opens="lightbox" data-count={t('{number} of {total}', { number, total })}>
        {picture}
        {!alt?.trim() && (
          <span className="sr-only">{t('Picture {number} of {total}', { number, total })}</span>
        )}
        {caption && <span className="gallery-number">{number}</span>}
        {place === 0 && <Expand className="gallery-cue" />}
      </a>
    );
  }

  return (
    <figure {...outer} data-block="gallery">
      <GalleryGrid pictures={pictures} around={linked} />
      <Lightbox />
      <figcaption className="empty:hidden">
        {partsOf(block, 'caption').map(({ content, element }, place) => (
          <div key={place} dir={element.attributes.dir ?? 'auto'} className="gallery-title">
            {show(content)}
          </div>
        ))}
        {pictures.map(
          ({ caption }, place) =>
            caption && (
              <span key={place} className="gallery-caption">
                <b>{place + 1}</b>
                {'\u00A0'}
                <bdi dir={caption.element.attributes.dir} data-caption={place}>
                  {show(caption.content)}
                </bdi>{' '}
              </span>
            ),
        )}
      </figcaption>
    </figure>
  );
}

/** Empty until `open-lightbox.ts` fills it, so no large picture is fetched before. */
function Lightbox(): ReactNode {
  return (
    <dialog aria-label={t('Gallery')} className="lightbox dark">
      <IconButton label={t('Close')} value="0" className="col-start-3 row-start-1 justify-self-end">
        <X size={24} />
      </IconButton>
      <div className="lightbox-stage" />
      <IconButton
        label={t('Previous picture')}
        value="-1"
        variant="secondary"
        className="col-start-1 row-start-3"
      >
        <ChevronLeft size={22} />
      </IconButton>
      <IconButton label={t('Next picture')} value="1" variant="secondary" className="col-start-3 row-start-3">
        <ChevronRight size={22} />
      </IconButton>
      <div aria-live="polite" className="lightbox-count" />
      <div className="lightbox-words" aria-live="polite" tabIndex={0}>
        <div role="alert" hidden className="text-danger">
          {t('This picture could not be loaded.')}
        </div>
        <div dir="auto" className="lightbox-caption" />
      </div>
    </dialog>
  );
}

/** None if it holds anything else, which a grid would leave out. */
function picturesIn(gallery: Block<'gallery'>): GalleryPicture[] {
  const figures = partsOf(gallery, 'figure');
  const pictures = figures.flatMap((figure) => {
    const [[picture, second], [caption, other]] = [partsOf(figure, 'picture'), partsOf(figure, 'caption')];
    const src = picture?.facts.src;
    if (!src || second || other || !holdsOnly(figure.content, 'picture')) return [];
    const { id } = figure.element.attributes;
    return { src, alt: picture.facts.alt, id, caption: wordsOf(caption?.element) ? caption : undefined };
  });
  return pictures.length === figures.length && holdsOnly(gallery.content, 'figure') ? pictures : [];
}

function holdsOnly(content: Content, kind: Block['kind']): boolean {
  return content.every((part) =>
    typeof part === 'string' ? part.trim() === '' : part.kind === kind || part.kind === 'caption',
  );
}
