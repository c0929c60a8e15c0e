import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageKind } from './messages.ts';

const marks = {
  success: { Icon: CircleCheck, className: 'text-success' },
  error: { Icon: CircleX, className: 'text-danger' },
  warning: { Icon: TriangleAlert, className: 'text-danger' },
  info: { Icon: Info, className: 'text-muted' },
};

export function KindIcon({ kind, size }: { kind: MessageKind; size: number }): ReactNode {
  const { Icon, className } = marks[kind];
  return <Icon size={size} className={className} />;
}
