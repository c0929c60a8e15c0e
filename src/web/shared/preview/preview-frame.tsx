import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';

interface PreviewFrameProps {
  title: string;
  html: string | undefined;
  /** Of the screen that it stands for. A wider one than there is room for is scaled down. */
  width: number;
  isDark: boolean;
  css: string;
  /** Its height on a narrow screen. */
  className: string;
  /** Is given the frame's document, which stays the same from page to page. */
  onReady?: (page: Document | null) => void;
}

// verbatim: HTML
const emptyPage = '<!doctype html><html></html>';

/** No script runs in it, so it counts no view, and the CSS cannot reach the page around it. */
export function PreviewFrame({
  title,
  html,
  width,
  isDark,
  css,
  className,
  onReady,
}: PreviewFrameProps): ReactNode {
  const [room, setRoom] = useState<number>();
  const [page, setPage] = useState<Document | null>(null);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const scale = Math.min(1, (room ?? width) / width);

  useEffect(() => {
    if (!stage) return undefined;
    const observer = new ResizeObserver(() => setRoom(stage.clientWidth || undefined));
    observer.observe(stage);
    return () => observer.disconnect();
  }, [stage]);

  useEffect(() => {
    if (page && html) showIn(page, html);
  }, [page, html]);

  useEffect(() => {
    if (!page || !html) return undefined;
    page.documentElement.classList.toggle('dark', isDark);
    const sheet = Object.assign(page.createElement('style'), { textContent: css });
    page.head.append(sheet);
    return () => sheet.remove();
  }, [page, html, isDark, css]);

  return (
    <div
      ref={setStage}
      dir="ltr"
      className={clsx(
        'relative overflow-hidden rounded-xs border border-edge bg-wash lg:h-auto lg:grow',
        className,
      )}
    >
      {room !== undefined && (
        <iframe
          title={title}
          sandbox="allow-same-origin"
          srcDoc={emptyPage}
          onLoad={({ currentTarget }) => {
            setPage(currentTarget.contentDocument);
            onReady?.(currentTarget.contentDocument);
          }}
          className="absolute top-0 origin-top-left"
          style={{ width, height: `${100 / scale}%`, scale, left: (room - width * scale) / 2 }}
        />
      )}
    </div>
  );
}

/** Changes the page in place, so that it neither flashes nor loses how far it is scrolled. */
function showIn(page: Document, html: string): void {
  const next = new DOMParser().parseFromString(html, 'text/html');
  for (const script of next.querySelectorAll('script, [rel=modulepreload]')) script.remove();
  for (const sheet of next.querySelectorAll('[rel=stylesheet]'))
    if (![...page.head.children].some((shown) => shown.isEqualNode(sheet))) page.head.append(sheet);

  const root = page.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  for (const { name, value } of next.documentElement.attributes) root.setAttribute(name, value);
  next.body.inert = true;
  page.body.replaceWith(next.body);
}
