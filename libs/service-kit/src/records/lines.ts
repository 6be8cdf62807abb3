import type { EntityManager } from 'typeorm';
import { ANY_OF_THE_IDS, byIds, loadByIds } from './load-by-ids';
import { loadTogether, type Lock, type LookUp } from './look-up';
import { type EntityClass, lineClassOf, type LineEntity, type RecordEntity } from './record.entity';

function linesOf(entity: EntityClass<LineEntity>, ids: readonly string[]): LookUp<LineEntity> {
  return { entity, where: `record.documentId = ${ANY_OF_THE_IDS}`, values: [ids], orderBy: 'position' };
}

function attach<Entity extends RecordEntity>(documents: Entity[], lines: readonly LineEntity[]): Entity[] {
  const byDocument = new Map(documents.map(({ id }): [string, LineEntity[]] => [id, []]));
  for (const line of lines) byDocument.get(line.documentId)?.push(line);
  return documents.map((document) => Object.assign(document, { lines: byDocument.get(document.id) }));
}

/** Adds their lines to documents, which are all of one kind. Other records are left as they are. */
export async function withLines<Entity extends RecordEntity>(db: EntityManager, records: Entity[]): Promise<Entity[]> {
  const lineClass = records[0] && lineClassOf(records[0]);
  if (!lineClass) return records;

  const ids = records.map(({ id }) => id);
  const [lines] = await loadTogether(db, linesOf(lineClass, ids));
  return attach(records, lines);
}

/** Reads records by their ids, and in the same statement the lines of those that are documents. */
export async function loadWithLines<Entity extends RecordEntity>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  ids: readonly string[],
  lock?: Lock,
): Promise<Entity[]> {
  const lineClass = lineClassOf(entity.prototype as object);
  if (!lineClass) return loadByIds(db, entity, ids, lock);
  if (!lock) return attach(...(await loadTogether(db, byIds(entity, ids), linesOf(lineClass, ids))));

  // After a wait for its lock, a document is read as its last writer left it, and its lines still as they were before.
  const versions = { ...byIds(entity, ids), only: ['id', 'version'] };
  const [documents, lines, before] = await loadTogether(
    db,
    byIds(entity, ids, lock),
    linesOf(lineClass, ids),
    versions,
  );
  const versionBefore = new Map(before.map(({ id, version }) => [id, version]));
  const areUnchanged = documents.every(({ id, version }) => versionBefore.get(id) === version);
  return areUnchanged ? attach(documents, lines) : withLines(db, documents);
}
