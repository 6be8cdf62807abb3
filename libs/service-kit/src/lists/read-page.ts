import type { EntityManager, ObjectLiteral } from 'typeorm';
import { queryAsLists } from '../database/prepared';
import { entityOf, selectionsOf } from '../records/entity-rows';
import type { Select } from './filters';

/** A page's entities, each with the text of its sort key. */
export async function readPage<Entity extends ObjectLiteral>(
  db: EntityManager,
  page: Select<Entity>,
  key: string,
): Promise<{ entities: Entity[]; keys: string[] }> {
  const { selects, mainAlias } = page.expressionMap;
  const sortKey = `(${key})::text`;
  if (!mainAlias || selects.some(({ selection }) => selection !== page.alias)) {
    if (db.queryRunner) page.setQueryRunner(db.queryRunner);
    const { entities, raw } = await page.addSelect(sortKey, 'sort_key').getRawAndEntities<{ sort_key: string }>();
    return { entities, keys: raw.map((row) => row.sort_key) };
  }

  // Where nothing is selected from a join, the rows need none of the builder's work to become entities.
  const { metadata } = mainAlias;
  const selections = [...selectionsOf(metadata.columns, page.alias), sortKey].map((sql) => `${sql} AS c`);
  const rows = await queryAsLists(db, ...page.select(selections.join()).getQueryAndParameters());
  return {
    entities: rows.map((row) => entityOf(db, metadata, metadata.columns, row) as Entity),
    keys: rows.map((row) => row.at(-1) as string),
  };
}
