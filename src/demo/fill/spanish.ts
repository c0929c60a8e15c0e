import { storeSettings } from '#server/features/base/site/site-settings.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { companyText, tagline } from './site.ts';

/** A language model wrote them. The sections and plans come translated. */
const names = {
  [tagline]: 'Noticias de la ciudad, el puerto y las islas',
  [companyText]:
    'El periódico de una ciudad portuaria inventada. Todo este sitio es contenido de muestra, traducido ' +
    'por un modelo de lenguaje.',
  'Send a tip': 'Envíenos una pista',
  Advertise: 'Anúnciese',
  Branding: 'Imagen de marca',
  Design: 'Diseño',
  Advertisement: 'Publicidad',
  'About us': 'Quiénes somos',
  Contact: 'Contacto',
  Jobs: 'Empleo',
  'Press kit': 'Dosier de prensa',
  'Terms of use': 'Condiciones de uso',
  'Privacy policy': 'Política de privacidad',
  'Cookie policy': 'Política de cookies',
};

export async function addSpanish(db: Database, act: Act): Promise<void> {
  const ownWords = Object.entries(names).map(([original, text]) => ({
    language: 'es',
    kind: 'name' as const,
    original,
    text,
  }));
  await inTransaction(db, (tx) => storeSettings(tx, { otherLanguages: ['es'], ownWords }, act));
}
