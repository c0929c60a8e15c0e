import { ink, inkAt, type Ink, type Inks } from './inks.ts';
import {
  at,
  disc,
  line,
  oval,
  pathThrough,
  rect,
  shape,
  silhouette,
  transformed,
  type Art,
  type Point,
} from './shapes.ts';

/** An elbow and hand, or a knee and foot. */
type Limb = readonly [joint: Point, end: Point];

/** A figure faces right, stands 100 units tall on the origin, and lists its far limbs first. */
export interface Pose {
  shoulder: Point;
  hip: Point;
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
}

export interface Outfit {
  top: Ink;
  trousers?: Ink;
  skin?: Ink;
  hair?: Ink;
  hat?: Ink;
  longCoat?: boolean;
  /** Something held or worn, in the figure's own units. */
  prop?: Art;
}

// oxfmt-ignore
const standing: Pose = {
  shoulder: [0, -76], hip: [0, -50],
  arms: [[[6, -62], [8, -48]], [[-6, -62], [-4, -47]]],
  legs: [[[5, -26], [5, -2]], [[-3, -26], [-6, -2]]],
};

// oxfmt-ignore
export const poses = {
  stand: standing,
  wave: { ...standing, arms: [[[17, -79], [18, -96]], [[-7, -62], [-5, -47]]] },
  cheer: { ...standing, arms: [[[13, -89], [18, -105]], [[-13, -89], [-18, -105]]] },
  point: { ...standing, arms: [[[13, -66], [27, -74]], [[-11, -63], [-3, -53]]] },
  hold: { ...standing, arms: [[[12, -65], [24, -70]], [[5, -61], [19, -62]]] },
  look: { ...standing, arms: [[[15, -74], [15, -88]], [[10, -70], [12, -86]]] },
  walk: {
    shoulder: [2, -75], hip: [0, -49],
    arms: [[[9, -62], [20, -53]], [[-8, -62], [-12, -48]]],
    legs: [[[-5, -26], [-19, -4]], [[10, -27], [16, -2]]],
  },
  run: {
    shoulder: [8, -73], hip: [0, -48],
    arms: [[[19, -62], [31, -71]], [[-9, -68], [-14, -54]]],
    legs: [[[-10, -27], [-32, -22]], [[20, -34], [18, -8]]],
  },
  sit: {
    shoulder: [4, -56], hip: [0, -30],
    arms: [[[16, -46], [30, -48]], [[10, -42], [25, -44]]],
    legs: [[[24, -30], [26, -2]], [[21, -28], [16, -2]]],
  },
} satisfies Record<string, Pose>;

export function figure(pose: Pose, outfit: Outfit): Art {
  const { top, trousers = ink.navy, skin = ink.coral } = outfit;
  const [shoulderX, shoulderY] = pose.shoulder;
  const [hipX, hipY] = pose.hip;
  const armpit: Point = [shoulderX, shoulderY - 1];
  const arm = ([elbow, hand]: Limb): Art => [
    taper(armpit, elbow, 4.2, 3.2, top),
    taper(elbow, towards(elbow, hand, 0.75), 3.2, 2.5, top),
    disc(...hand, 2.5, skin),
  ];
  const leg = ([knee, foot]: Limb): Art => [
    taper(pose.hip, knee, 6, 4.2, trousers),
    taper(knee, foot, 4.2, 2.3, trousers),
    at(...foot, shape('M-3-2H2L9 1V2.5H-3Z', ink.night)),
  ];
  const hem = outfit.longCoat ? `L${hipX + 13} ${hipY + 22}h-27` : `L${hipX + 8.5} ${hipY + 3}h-17`;
  const torso = [
    disc(shoulderX, shoulderY, 7.5, top),
    shape(`M${shoulderX - 7.5} ${shoulderY}h15${hem}Z`, top),
  ];
  return [
    arm(pose.arms[0]),
    pose.legs.map(leg),
    at(...towards(pose.hip, pose.shoulder, 1.58), head(outfit)),
    torso,
    outfit.prop ?? '',
    arm(pose.arms[1]),
  ];
}

export function person(
  x: number,
  y: number,
  scale: number,
  pose: Pose,
  outfit: Outfit,
  facing: 'left' | 'right' = 'right',
): Art {
  return at(x, y, figure(pose, outfit), { scale, flip: facing === 'left' });
}

/** The nth member of a crowd, dressed unlike the ones on either side. */
export function townsperson(index: number, tops: Inks): Outfit {
  return {
    top: inkAt(tops, index),
    skin: inkAt([ink.coral, ink.rust, ink.pink, ink.coral, ink.rust], index),
    longCoat: index % 3 === 1,
  };
}

function head({ skin = ink.coral, hair = ink.night, hat }: Outfit): Art {
  const face = [rect(-2.8, 2, 5, 8, skin), oval(0.5, 0, 5.6, 6.6, skin), shape('M5-2L7.8 2L5 3Z', skin)];
  const hairstyle = shape('M5.6-3.5C3-10-8-8-6.4 1Q-6 4-3.5 5L-1-2Z', hair);
  return [face, hairstyle, hat ? shape('M-6.8-2.5C-7-11 5-11 6-4.5L11-2.5Z', hat) : ''];
}

function towards([fromX, fromY]: Point, [toX, toY]: Point, share: number): Point {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/** A round-ended stroke that changes thickness along its length. */
export function taper(from: Point, to: Point, fromRadius: number, toRadius: number, colour: Ink): Art {
  const normal = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
  const edge = ([x, y]: Point, radius: number): Point => [
    x + Math.cos(normal) * radius,
    y + Math.sin(normal) * radius,
  ];
  const sides = pathThrough(
    edge(from, fromRadius),
    edge(to, toRadius),
    edge(to, -toRadius),
    edge(from, -fromRadius),
  );
  return [disc(...from, fromRadius, colour), disc(...to, toRadius, colour), shape(sides, colour)];
}

/** Someone seen from straight above, reaching to the right. */
export function figureFromAbove(top: Ink, hair: Ink = ink.night): Art {
  return [
    line('M10-11l9 3M10 11l9-3', ink.coral, 4.5),
    line('M0-11L10-11M0 11L10 11', top, 6),
    oval(-1, 0, 8, 14, top),
    disc(1, 0, 6.5, hair),
  ];
}

/** The long shadow of a drawing that stands on the origin, thrown `lean` units sideways for each unit of height. */
export function castShadow(art: Art, colour: Ink, lean: number, drop: number): Art {
  return transformed(`matrix(1 0 ${-lean} ${-drop} 0 0)`, silhouette(colour, art));
}
