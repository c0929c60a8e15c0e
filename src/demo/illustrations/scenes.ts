import { allotments } from './scenes/allotments.ts';
import { bakery } from './scenes/bakery.ts';
import { ballotBox } from './scenes/ballot-box.ts';
import { clinic } from './scenes/clinic.ts';
import { coastPath } from './scenes/coast-path.ts';
import { containerPort } from './scenes/container-port.ts';
import { cycleLane } from './scenes/cycle-lane.ts';
import { ferry } from './scenes/ferry.ts';
import { festival } from './scenes/festival.ts';
import { fishMarket } from './scenes/fish-market.ts';
import { gallery } from './scenes/gallery.ts';
import { greenStadium } from './scenes/green-stadium.ts';
import { harbour } from './scenes/harbour.ts';
import { housing } from './scenes/housing.ts';
import { library } from './scenes/library.ts';
import { lido } from './scenes/lido.ts';
import { lighthouse } from './scenes/lighthouse.ts';
import { nightTrain } from './scenes/night-train.ts';
import { observatory } from './scenes/observatory.ts';
import { pitch } from './scenes/pitch.ts';
import { puffins } from './scenes/puffins.ts';
import { radioMast } from './scenes/radio-mast.ts';
import { rowing } from './scenes/rowing.ts';
import { seaWall } from './scenes/sea-wall.ts';
import { seagrass } from './scenes/seagrass.ts';
import { swingBridge } from './scenes/swing-bridge.ts';
import { theatre } from './scenes/theatre.ts';
import { tidalTurbine } from './scenes/tidal-turbine.ts';
import { svgDocument } from './shapes.ts';

const scenes = {
  greenStadium,
  harbour,
  swingBridge,
  ballotBox,
  pitch,
  tidalTurbine,
  lighthouse,
  ferry,
  fishMarket,
  seaWall,
  theatre,
  gallery,
  clinic,
  rowing,
  seagrass,
  nightTrain,
  containerPort,
  bakery,
  library,
  observatory,
  lido,
  allotments,
  festival,
  housing,
  coastPath,
  puffins,
  cycleLane,
  radioMast,
};

export type SceneName = keyof typeof scenes;

export const sceneNames = Object.keys(scenes) as SceneName[];

/** A story's picture as an 1800 by 1200 SVG document. Its subject survives a centre crop to 16:9 or 1:1. */
export function drawScene(name: SceneName): string {
  return svgDocument(900, 600, scenes[name]());
}
