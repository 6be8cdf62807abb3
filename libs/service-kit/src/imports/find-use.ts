import { audienceOf, holds, reaches, recordTypeNamed, type UseSought } from '@fairlead/contracts';
import type { EntityManager, EntityMetadata } from 'typeorm';
import { loadWithLines } from '../records/lines';
import { type EntityClass, lineClassOf, RecordEntity } from '../records/record.entity';
import type { Context } from '../work/context';

const AN_ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** The service's entities that are records, by their tables. */
export function recordClassesOf({ dataSource }: EntityManager): Map<string, EntityClass<RecordEntity>> {
  const records = dataSource.entityMetadatas.filter(
    ({ target }) => (target as typeof Object).prototype instanceof RecordEntity,
  );
  return new Map(records.map(({ tableName, target }) => [tableName, target as EntityClass<RecordEntity>]));
}

/** SQL for every id that a row holds, in a column of its own, in a list or in JSON. */
function idsIn({ columns }: EntityMetadata, alias: string): string {
  const stored = columns.filter(({ isPrimary, isVirtualProperty }) => !isPrimary && !isVirtualProperty);
  const named = (...types: string[]): typeof stored => stored.filter(({ type }) => types.includes(type as string));
  const lists = named('uuid').map(({ databaseName, isArray }) =>
    isArray ? `${alias}."${databaseName}"` : `ARRAY[${alias}."${databaseName}"]`,
  );
  const json = named('json', 'jsonb').map(({ databaseName }) => `${alias}."${databaseName}"`);
  return `SELECT unnest(${["CAST('{}' AS uuid[])", ...lists].join(' || ')})
    UNION ALL SELECT CAST((regexp_matches(concat(${["''", ...json].join()}), '${AN_ID}', 'g'))[1] AS uuid)`;
}

function namingSql({ dataSource }: EntityManager, entity: EntityClass<RecordEntity>): string {
  const lineClass = lineClassOf(new entity());
  const [record, line] = [dataSource.getMetadata(entity), lineClass && dataSource.getMetadata(lineClass)];
  const inLines =
    line &&
    `UNION ALL SELECT held.id FROM ${line.tableName} AS line, LATERAL (${idsIn(line, 'line')}) AS held (id)
     WHERE line.document_id = record.id`;
  return `WITH written AS MATERIALIZED (
      SELECT id FROM ${record.tableName} WHERE updated_at >= $2 EXCEPT SELECT unnest(CAST($3 AS uuid[]))
    ), named AS MATERIALIZED (
      SELECT record.id, held.id AS held_id FROM written JOIN ${record.tableName} AS record USING (id),
      LATERAL (${idsIn(record, 'record')} ${inLines ?? ''}) AS held (id)
    )
    SELECT min(CAST(named.id AS text)) AS id
    FROM named JOIN unnest(CAST($1 AS uuid[])) AS sought (id) ON sought.id = held_id`;
}

/**
 * Says which of this service's records uses one of some others, in words for the caller. The tables come from the
 * entities, so no feature has to declare what it points at.
 */
export async function findUse(
  { db, caller }: Context,
  { ids, since }: UseSought,
  besides: string[] = [],
): Promise<string | null> {
  for (const entity of recordClassesOf(db).values()) {
    const [{ id }] = await db.query<[{ id: string | null }]>(namingSql(db, entity), [ids, since, besides]);
    const [user] = id ? await loadWithLines(db, entity, [id]) : [];
    if (!user) continue;
    const facts = user.describe();
    const type = recordTypeNamed(facts.type).label;
    const maySee = holds(caller, audienceOf(facts).permission) && reaches(caller, facts);
    return maySee ? `${type} ${facts.label}` : "A record that you can't open";
  }
  return null;
}
