import type { ReactNode } from 'react';
import { detailsOfFile, isPlayable } from '#contract/blocks/file-figure.ts';
import { partsOf } from '#contract/blocks/tree.ts';
import type { FileKind } from '#contract/files.ts';
import { msg, t } from '#contract/messages.ts';
import type { BlockProps } from './block-props.ts';

export const fileKindNames = { document: msg('Document'), audio: msg('Audio'), video: msg('Video') };

export function FileBlock({ block, outer, show }: BlockProps<FileKind>): ReactNode {
  return (
    <figure {...outer}>
      <ShownFile kind={block.kind} href={block.facts.href} label={block.facts.label} />
      {show(partsOf(block, 'caption'))}
    </figure>
  );
}

interface ShownFileProps {
  kind: FileKind;
  href: string;
  label: string;
}

/** The browser's own player, which asks for nothing until it is pressed. The link serves where it cannot play. */
export function ShownFile({ kind, href, label }: ShownFileProps): ReactNode {
  const plays = kind !== 'document' && isPlayable(href);
  const player = { src: href, controls: true, preload: 'none', 'aria-label': label };
  return (
    <div className="prose-file" data-kind={kind}>
      {plays && kind === 'video' && <video {...player} playsInline />}
      <div className="prose-file-name">
        <div className="flex flex-wrap items-baseline gap-x-3">
          <span className="eyebrow text-accent">{t(fileKindNames[kind])}</span>{' '}
          <span className="small-print min-w-0 wrap-anywhere">{detailsOfFile(href)}</span>
        </div>
        <a href={href} dir="auto" className="headline">
          {label}
        </a>
      </div>
      {plays && kind === 'audio' && <audio {...player} />}
    </div>
  );
}
