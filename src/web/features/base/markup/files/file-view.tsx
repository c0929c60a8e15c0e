import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { type ReactNode, useRef } from 'react';
import { type FileKind, formatNamed } from '#contract/files.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { ShownFile } from '#web/ui/blocks/file-block.tsx';
import { BlockInput, goOnBelow, RemoveBlock } from '../block-fields.tsx';
import { heldFile, holdFile } from '../waiting-files.ts';
import { FileUpload } from './file-upload.tsx';

export interface FileAttributes {
  kind: FileKind;
  href: string;
  label: string;
  caption: string;
  /** The key of its file, until that is uploaded. */
  upload: string | null;
}

export function FileView(view: ReactNodeViewProps): ReactNode {
  const { editor, getPos } = view;
  const { kind, href, label, caption, upload } = view.node.attrs as FileAttributes;
  const captionField = useRef<HTMLInputElement>(null);

  /** Undo takes back what the writer did, and not how far the upload had come. */
  function advance(changes: Partial<FileAttributes>): void {
    const position = getPos();
    if (position === undefined || editor.isDestroyed) return;
    const { tr } = editor.state;
    for (const [name, value] of Object.entries(changes)) tr.setNodeAttribute(position, name, value);
    editor.view.dispatch(tr.setMeta('addToHistory', false));
  }

  function takeFile(file: File): void {
    const isOwnTitle = label !== '' && label !== labelOf(heldFile(upload)?.name ?? '');
    advance({
      upload: holdFile(file),
      kind: formatNamed(file.name)?.kind ?? kind,
      label: isOwnTitle ? label : labelOf(file.name),
    });
  }

  return (
    <NodeViewWrapper as="figure" className="whitespace-normal">
      {upload === null ? (
        // A press on its name selects the block, as on a picture, and downloads nothing.
        <div className="[&_a]:pointer-events-none">
          <ShownFile kind={kind} href={href} label={label.trim() || labelOf(href)} />
        </div>
      ) : (
        <FileUpload
          key={upload}
          file={heldFile(upload)}
          onChoose={takeFile}
          onStored={(url) => advance({ href: url, upload: null })}
        />
      )}
      <div className="flex items-end gap-2">
        <div className="grid min-w-0 grow gap-x-4 sm:grid-cols-2">
          <BlockInput
            label={t('Title of the file')}
            maxLength={limits.title}
            value={label}
            onChange={(event) => view.updateAttributes({ label: event.target.value })}
            onEnter={() => captionField.current?.focus()}
          />
          <BlockInput
            ref={captionField}
            label={t('Caption of the file')}
            maxLength={limits.caption}
            value={caption}
            onChange={(event) => view.updateAttributes({ caption: event.target.value })}
            onEnter={() => goOnBelow(view)}
          />
        </div>
        <RemoveBlock label={t('Remove file')} view={view} />
      </div>
    </NodeViewWrapper>
  );
}

/** From a file's name or address. */
export function labelOf(name: string): string {
  return (
    name
      .replace(/^.*\/|\.\w+$/g, '')
      .replaceAll('_', ' ')
      .trim() || name
  );
}
