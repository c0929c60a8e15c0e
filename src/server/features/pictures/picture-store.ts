import type { FastifyInstance } from 'fastify';
import type { PreparedPicture } from './prepare-picture.ts';

export interface PictureStore {
  /** Keeps a picture for good, and gives the address at which it is served. */
  put: (id: string, picture: PreparedPicture) => Promise<string>;
  /** Safe to repeat. */
  remove: (id: string) => Promise<void>;
  serve: (http: FastifyInstance) => Promise<void>;
}
