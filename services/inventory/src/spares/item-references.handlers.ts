import {
  holds,
  type Input,
  type Item,
  itemReferences,
  type ItemReferences,
  MAX_REFERENCES,
  pages,
  type StoredFile,
  vendors,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  type Call,
  type Context,
  Handles,
  known,
  knownOnceFound,
  loadByIds,
  MUTED,
  printForDownload,
  refused,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { BalanceEntity } from '../ledger/balance.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { chainAfter } from './successors';

type References = typeof itemReferences;
type Changes = Input<References['update']>;

async function successorsOf({ db }: Context, id: string): Promise<{ id: string; successorId: string | null }[]> {
  return db.query(
    `SELECT later.* FROM items AS item, LATERAL (${chainAfter('item')} SELECT id, successor_id AS "successorId" FROM chain) AS later
     WHERE item.id = $1`,
    [id],
  );
}

async function showReferences(
  context: Context,
  { id, warehouseId }: Input<References['get']>,
): Promise<ItemReferences> {
  const { db, caller } = context;
  const item = await context.get(ItemEntity, id);
  const latestId = (await successorsOf(context, id)).find(({ successorId }) => successorId === null)?.id;
  const ids = [item.successorId ?? [], latestId ?? [], item.equivalentIds].flat();
  const found = await select(db, ItemEntity, [{ id: In(ids) }, { successorId: id }])
    .orderBy('record.code')
    .getMany();

  const store = warehouseId && holds(caller, 'stock.read') ? await warehouseInReach(context, warehouseId) : undefined;
  const itemId = In(found.map((each) => each.id));
  const balances = store && (await select(db, BalanceEntity, { warehouseId: store.id, itemId }).getMany());
  const related = found.map((each) => {
    const { onHand = '0', reserved = '0' } = balances?.find((balance) => balance.itemId === each.id) ?? {};
    return { ...each, free: balances ? plain(decimal(onHand).minus(reserved)) : null };
  });
  return {
    ...showMaster(item, caller, 'item.write'),
    successor: related.find((each) => each.id === item.successorId) ?? null,
    latest: related.find((each) => each.id === latestId) ?? null,
    predecessors: related.filter(({ successorId }) => successorId === id),
    equivalents: related.filter((each) => each.active && item.equivalentIds.includes(each.id)),
  };
}

/** Quantities carry over from one to the other, so both must be counted alike. */
function assertInterchangeable(item: ItemEntity, found: ItemEntity | undefined, field: string): ItemEntity {
  const other = known(found, 'item', field);
  if (other.id === item.id) throw refused('same-item', 'Choose another item than this one.', field);
  if (other.unitId === item.unitId && other.kind === item.kind) return other;
  throw refused(
    'other-unit',
    `${other.code} is not a ${item.kind} item in ${item.unitCode}, so it can't take the place of ${item.code}.`,
    field,
  );
}

async function setSuccessor(work: UnitOfWork, item: ItemEntity, successorId: string | null): Promise<void> {
  if (successorId) {
    const { code } = assertInterchangeable(
      item,
      (await loadByIds(work.db, ItemEntity, [successorId]))[0],
      'successorId',
    );
    if ((await successorsOf(work, successorId)).some(({ id }) => id === item.id)) {
      throw refused(
        'circular-successor',
        `${item.code} replaces ${code}, so ${code} can't replace it in turn.`,
        'successorId',
      );
    }
  }
  item.successorId = successorId;
}

async function setEquivalents(work: UnitOfWork, item: ItemEntity, wanted: string[]): Promise<void> {
  const others = await work.lockByIds(
    ItemEntity,
    [...item.equivalentIds, ...wanted].filter((id) => id !== item.id),
  );
  for (const id of wanted)
    assertInterchangeable(
      item,
      [item, ...others].find((other) => other.id === id),
      'equivalentIds',
    );
  for (const other of others) {
    if (other.equivalentIds.includes(item.id) === wanted.includes(other.id)) continue;
    const rest = other.equivalentIds.filter((id) => id !== item.id);
    other.equivalentIds = wanted.includes(other.id) ? [...rest, item.id] : rest;
    if (other.equivalentIds.length > MAX_REFERENCES) {
      throw refused(
        'too-many-equivalents',
        `${other.code} has ${MAX_REFERENCES} equivalents already.`,
        'equivalentIds',
      );
    }
  }
  await work.saveAll(others);
  item.equivalentIds = wanted;
}

async function lookUpVendors({ vendorNumbers = [] }: Changes, call: Call): Promise<Item['vendorNumbers']> {
  const named: Item['vendorNumbers'] = [];
  for (const [at, { vendorId, number }] of vendorNumbers.entries()) {
    const field = `vendorNumbers.${at}.vendorId`;
    if (named.some((each) => each.vendorId === vendorId))
      throw refused('repeated-line', 'This vendor has two numbers. Keep one.', field);
    const vendor = await knownOnceFound(call.ask(vendors.get, { id: vendorId }), 'vendor', field);
    named.push({ vendorId, vendorName: vendor.name, number });
  }
  return named;
}

@Controller()
export class ItemReferenceHandlers {
  @Handles(itemReferences.get)
  get(input: Input<References['get']>, call: Call): Promise<ItemReferences> {
    return showReferences(call, input);
  }

  @Handles(itemReferences.update, lookUpVendors)
  async update(changes: Changes, work: UnitOfWork, vendorNumbers: Item['vendorNumbers']): Promise<ItemReferences> {
    // Two changes at once could each close half of a circle.
    await work.lockName('item references');
    const item = await work.lock(ItemEntity, changes);
    if (changes.successorId !== undefined) await setSuccessor(work, item, changes.successorId);
    if (changes.equivalentIds) await setEquivalents(work, item, [...new Set(changes.equivalentIds)]);
    if (changes.vendorNumbers) item.setVendorNumbers(vendorNumbers);
    return showReferences(work, await work.save(item));
  }

  @Handles(itemReferences.label)
  async label({ id }: Input<References['label']>, call: Call): Promise<StoredFile> {
    const { code, name, makerPartNumber } = await call.get(ItemEntity, id);
    const qr = {
      qr: new URL(pages.item(id), call.settings.publicUrl).href,
      fit: 96,
      eccLevel: 'M',
      width: 104,
    } as const;
    const words = [{ text: code, bold: true, fontSize: 12 }, name, { text: makerPartNumber ?? '', color: MUTED }];
    return printForDownload(call, {
      title: 'Label',
      number: code,
      content: [{ columns: [qr, { stack: words, width: 140 }] }],
    });
  }
}
