import { type ReactNode, useId } from 'react';

interface DeskSectionProps {
  title: string;
  note?: string;
  children: ReactNode;
}

/** A part of a desk page: its heading and a note at the side, its content beside them. */
export function DeskSection({ title, note, children }: DeskSectionProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className="grid gap-x-10 gap-y-4 border-t pt-5 md:grid-cols-[14rem_minmax(0,40rem)]"
    >
      <div>
        <h2 id={id} className="headline text-xl">
          {title}
        </h2>
        {note && <p className="small-print mt-1">{note}</p>}
      </div>
      <div className="flex min-w-0 flex-col gap-5 pb-3">{children}</div>
    </section>
  );
}
