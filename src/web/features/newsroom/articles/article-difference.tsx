import { type ReactNode, useMemo, useState } from 'react';
import { t } from '#contract/messages.ts';
import { findTag } from '#contract/tags.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { compareCopies, type Copy } from './compare-copies.ts';
import type { Piece } from './text-difference.ts';

interface ArticleDifferenceProps {
  before: Copy;
  after: Copy;
}

/** What changed between two versions of an article. It needs the browser's HTML parser. */
export function ArticleDifference(props: ArticleDifferenceProps): ReactNode {
  return useHydrated() && <Changes {...props} />;
}

function Changes({ before, after }: ArticleDifferenceProps): ReactNode {
  const site = useSite();
  const { fields, items, passages, hasOtherFormatting } = useMemo(
    () => compareCopies(before, after, (tag) => findTag(site, tag)?.label ?? tag),
    [before, after, site],
  );
  if (fields.length + items.length + passages.length === 0 && !hasOtherFormatting) {
    return <p className="border-y py-3 text-sm text-muted">{t('The two versions are the same.')}</p>;
  }
  return (
    <dl className="border-t font-serif text-lg leading-normal wrap-anywhere">
      {fields.map(({ label, pieces }, row) => (
        <Row key={row} label={label}>
          <MarkedWords pieces={pieces} />
        </Row>
      ))}
      {items.map(({ label, pieces }, row) => (
        <Row key={row} label={label}>
          <div className="flex flex-wrap items-start gap-2 font-sans text-sm">
            {pieces.map((piece, index) => (
              <Item key={index} {...piece} />
            ))}
          </div>
        </Row>
      ))}
      {hasOtherFormatting && (
        <Row label={t('Formatting')}>{t('The same words are laid out differently.')}</Row>
      )}
      {passages.length > 0 && (
        <Row label={t('Text')}>
          {passages.map((passage, index) =>
            'kept' in passage ? (
              <Unchanged key={index} {...passage} />
            ) : (
              <MarkedWords key={index} {...passage} />
            ),
          )}
        </Row>
      )}
    </dl>
  );
}

function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-4 gap-y-1 border-b py-3 sm:grid-cols-[6rem_minmax(0,1fr)] sm:items-baseline sm:has-[img]:items-start">
      <dt className="small-print font-semibold">{label}</dt>
      <dd className="space-y-2">{children}</dd>
    </div>
  );
}

export function MarkedWords({ pieces }: { pieces: Piece[] }): ReactNode {
  return (
    <p dir="auto" className="whitespace-pre-wrap">
      {pieces.map(({ change, text }, index) => (
        <Marked key={index} change={change}>
          {text}
        </Marked>
      ))}
    </p>
  );
}

function Item({ change, text, picture }: Piece & { picture?: string }): ReactNode {
  if (!picture) return <Marked change={change}>{text}</Marked>;
  return (
    <div className="w-36 space-y-1">
      <Picture src={picture} alt="" ratio="16/9" fit="contain" sizes="144px" className="bg-wash" />
      <Marked change={change}>{pictureName(change === 'added', text)}</Marked>
    </div>
  );
}

function pictureName(isNew: boolean, description: string): string {
  if (!description) return isNew ? t('New picture') : t('Old picture');
  return isNew
    ? t('New picture: {description}', { description })
    : t('Old picture: {description}', { description });
}

/** Screen readers pass over `ins` and `del`, so generated text names them. */
function Marked({ change, children }: { change: Piece['change']; children: ReactNode }): ReactNode {
  if (change === 'kept') return children;
  return change === 'added' ? (
    <ins
      data-change={t('added:')}
      className="relative bg-success-wash text-success underline underline-offset-4 before:sr-only before:content-[attr(data-change)_'_']"
    >
      {children}
    </ins>
  ) : (
    <del
      data-change={t('removed:')}
      className="relative bg-danger-wash text-danger line-through before:sr-only before:content-[attr(data-change)_'_']"
    >
      {children}
    </del>
  );
}

function Unchanged({ kept }: { kept: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button
        variant="text"
        size="small"
        className="text-muted"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t('{count, plural, one {# unchanged paragraph} other {# unchanged paragraphs}}', {
          count: kept.length,
        })}
      </Button>
      {isOpen && (
        <p dir="auto" className="whitespace-pre-wrap text-soft">
          {kept.join('\n\n')}
        </p>
      )}
    </div>
  );
}
