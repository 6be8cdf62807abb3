import type { EntityManager, EntityTarget, FindOptionsWhere, ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** Fields and their values, a list of such alternatives, or SQL on the alias `record` with named parameters. */
export type Where<Entity> = FindOptionsWhere<Entity> | FindOptionsWhere<Entity>[] | string;

/** Starts TypeORM's query builder under the alias `record`. Unlike the builder's own `where`, it checks the fields' types. */
export function select<Entity extends ObjectLiteral>(
  db: EntityManager,
  entity: EntityTarget<Entity>,
  where?: Where<NoInfer<Entity>>,
  parameters?: ObjectLiteral,
): SelectQueryBuilder<Entity> {
  const query = db.createQueryBuilder(entity, 'record');
  return where === undefined ? query : query.where(where, parameters);
}
