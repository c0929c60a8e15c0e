import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './tables.ts';

/**
 * For a query that nearly every page runs, since building and compiling one costs more than running it.
 * `build` is called with stand-ins, so it may pass its values on to the query but not look at them.
 */
export function compiledOnce<Values extends string[], Row>(
  build: (db: Database, ...values: Values) => Compilable<Row>,
): (db: Database, ...values: Values) => Promise<Row[]> {
  const compiled = new WeakMap<Database, CompiledQuery<Row>>();
  const standIns = Array.from({ length: build.length - 1 }, (_, place) => `\0${place}`);

  return async (db, ...values) => {
    const query = compiled.get(db) ?? build(db, ...(standIns as Values)).compile();
    compiled.set(db, query);
    const parameters = query.parameters.map((each) => values[standIns.indexOf(each as string)] ?? each);
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
