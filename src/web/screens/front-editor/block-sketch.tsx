import type { ReactNode } from 'react';
import type { BlockType } from '#web/features/newsroom/front/block-names.ts';

/** Paths on a grid of 48 by 32: what stands for pictures, and what for type. */
// verbatim: SVG paths
const sketches: Record<BlockType, [pictures: string, type: string]> = {
  lead: ['M4 12h26v16H4z', 'M4 5h40M4 8h30M33 13h11M33 17h11M33 21h8'],
  followers: ['M15 4h18v14H15z', 'M15 22h18M15 26h13M4 5h8M4 13h8M4 21h8M36 5h8M36 13h8M36 21h8'],
  columns: [
    'M4 6h12v10H4zM18 6h12v10H18zM32 6h12v10H32z',
    'M4 20h12M18 20h12M32 20h12M4 24h8M18 24h8M32 24h8',
  ],
  list: ['', 'M4 7h18M4 13h14M4 19h18M4 25h12M26 7h18M26 13h16M26 19h12M26 25h18'],
  opinion: [
    'M6 11a4 4 0 1 0 0-.1zM20 11a4 4 0 1 0 0-.1zM34 11a4 4 0 1 0 0-.1z',
    'M5 20h10M19 20h10M33 20h10M5 24h7M19 24h7M33 24h7',
  ],
  pictures: ['M4 6h17v20H4zM23 6h10v20H23zM35 6h9v20h-9z', ''],
  banner: ['M0 0h48v10H0z', 'M4 5h8M15 5h24'],
  appeal: ['M26 19h12v5H26z', 'M4 5h40M4 28h40M4 14h16M4 18h12M26 11h18M26 15h18'],
  newsletter: ['M34 18h10v7H34z', 'M4 7h24M4 12h32M4 18h27v7H4z'],
  text: ['', 'M4 7h20M4 15h40M4 20h40M4 25h28'],
  sponsor: ['M8 10h12v12H8z', 'M24 13h16M24 19h11'],
  hero: ['M4 4h26v17H4z', 'M4 26h22M34 5h10M34 12h10M34 19h10M34 26h10'],
  trending: ['M4 8h15v11H4zM22 8h15v11H22zM40 8h8v11h-8z', 'M4 23h12M22 23h12M40 23h8'],
  latest: ['M4 4h10v7H4zM4 13h10v7H4zM4 22h10v7H4z', 'M17 7h27M17 16h22M17 25h27'],
  publishers: ['M4 6h7v7H4zM26 6h7v7h-7zM4 19h7v7H4zM26 19h7v7h-7z', 'M13 10h9M35 10h9M13 23h9M35 23h9'],
  plans: ['M4 5h12v22H4zM18 5h12v22H18zM32 5h12v22H32z', 'M7 11h6M21 11h6M35 11h6'],
  insights: ['M8 17h8v10H8zM20 6h8v21h-8zM32 12h8v15h-8z', ''],
  feedback: ['M4 6h5v6H4zM26 6h5v6h-5z', 'M4 17h18M4 22h13M26 17h18M26 22h13'],
  faq: ['M40 6h4v4h-4zM40 14h4v4h-4zM40 22h4v4h-4z', 'M4 8h28M4 16h22M4 24h30'],
};

export function BlockSketch({ type, className }: { type: BlockType; className: string }): ReactNode {
  const [pictures, lines] = sketches[type];
  return (
    <svg aria-hidden viewBox="0 0 48 32" className={`flex-none border bg-raised ${className}`}>
      <path d={pictures} className="fill-edge/45" />
      <path d={lines} strokeWidth={1.5} className="stroke-soft" />
    </svg>
  );
}
