import {
  holds,
  type Input,
  type Item,
  itemReferences,
  type ItemReferences,
  pages,
  type StoredFile,
  vendors,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  type Call,
  type Context,
  Handles,
  knownOnceFound,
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
import { lockReferences, setEquivalents, setSuccessor, successorsOf } from './alternatives';

type References = typeof itemReferences;
type Changes = Input<References['update']>;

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
    await lockReferences(work);
    const item = await work.lock(ItemEntity, changes);
    if (changes.successorId !== undefined) await setSuccessor(work, item, changes.successorId, 'successorId');
    if (changes.equivalentIds) await setEquivalents(work, item, [...new Set(changes.equivalentIds)], 'equivalentIds');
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
