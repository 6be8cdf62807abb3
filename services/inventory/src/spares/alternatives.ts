import { MAX_REFERENCES } from '@fairlead/contracts';
import { type Context, known, loadByIds, refused, type UnitOfWork } from '@fairlead/service-kit';
import { ItemEntity } from '../items/item.entity';
import { chainAfter } from './successors';

/** Two changes at once could each close half of a circle. */
export async function lockReferences(work: UnitOfWork): Promise<void> {
  await work.lockName('item references');
}

export async function successorsOf({ db }: Context, id: string): Promise<{ id: string; successorId: string | null }[]> {
  return db.query(
    `SELECT later.* FROM items AS item, LATERAL (${chainAfter('item')} SELECT id, successor_id AS "successorId" FROM chain) AS later
     WHERE item.id = $1`,
    [id],
  );
}

/** Quantities carry over from one to the other, so both must be counted alike. */
function interchangeable(item: ItemEntity, found: ItemEntity | undefined, field: string): ItemEntity {
  const other = known(found, 'item', field);
  if (other.id === item.id) throw refused('same-item', 'Choose another item than this one.', field);
  if (other.unitId === item.unitId && other.kind === item.kind) return other;
  const detail = `${other.code} is not a ${item.kind} item in ${item.unitCode}, so it can't take the place of ${item.code}.`;
  throw refused('other-unit', detail, field);
}

/** The caller saves the item. */
export async function setSuccessor(
  work: UnitOfWork,
  item: ItemEntity,
  id: string | null,
  field: string,
): Promise<void> {
  if (id) {
    const [found] = await loadByIds(work.db, ItemEntity, [id]);
    const { code } = interchangeable(item, found, field);
    if ((await successorsOf(work, id)).some((later) => later.id === item.id)) {
      throw refused('circular-successor', `${item.code} replaces ${code}, so ${code} can't replace it in turn.`, field);
    }
  }
  item.successorId = id;
}

/** The others are changed to match, and saved. The caller saves the item. */
export async function setEquivalents(
  work: UnitOfWork,
  item: ItemEntity,
  wanted: string[],
  field: string,
): Promise<void> {
  const otherIds = [...item.equivalentIds, ...wanted].filter((id) => id !== item.id);
  const others = await work.lockByIds(ItemEntity, otherIds);
  const all = [item, ...others];
  for (const id of wanted) {
    const found = all.find((each) => each.id === id);
    interchangeable(item, found, field);
  }
  for (const other of others) {
    if (other.equivalentIds.includes(item.id) === wanted.includes(other.id)) continue;
    const rest = other.equivalentIds.filter((id) => id !== item.id);
    other.equivalentIds = wanted.includes(other.id) ? [...rest, item.id] : rest;
  }
  item.equivalentIds = wanted;
  const full = all.find(({ equivalentIds }) => equivalentIds.length > MAX_REFERENCES);
  if (full) throw refused('too-many-equivalents', `${full.code} has ${MAX_REFERENCES} equivalents already.`, field);
  await work.saveAll(others);
}
