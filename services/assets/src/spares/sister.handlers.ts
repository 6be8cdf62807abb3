import {
  type Input,
  MAX_ASSETS_COPIED,
  type Output,
  pmSchedules,
  spares,
  spareStock,
  type Store,
} from '@fairlead/contracts';
import {
  assertAccess,
  assign,
  type Call,
  CodeIndex,
  conflict,
  Handles,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any, ArrayContains } from 'typeorm';
import { MeterEntity } from '../meters/meter.entity';
import { addMeter } from '../meters/meters.handlers';
import { AssetTree } from '../register/asset-tree';
import { AssetEntity, assetInUse, inUse } from '../register/asset.entity';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { copyTo } from '../schedules/schedules.handlers';
import { askForStores, storesOf } from './stores';

type Request = Input<typeof spares.copySister>;
type Copied = Output<typeof spares.copySister>;

const LONGEST_CODE = 40;
const FIELD = 'sisterId';

/** AVO-MEP of AVO becomes GOD-MEP of GOD. A code that does not begin with hers gets the new one's before it. */
function codeOnSister(code: string, from: AssetEntity, to: AssetEntity): string {
  const rest = code.toLowerCase().startsWith(from.code.toLowerCase()) ? code.slice(from.code.length) : `-${code}`;
  const made = to.code + rest;
  if (made.length <= LONGEST_CODE) return made;
  throw refused('code-too-long', `${made} would be over ${LONGEST_CODE} characters. Shorten ${code} first.`, FIELD);
}

/** Parts are often named after their vessel, in full or by her last word. */
function nameOnSister(name: string, from: AssetEntity, to: AssetEntity): string {
  if (name.includes(from.name)) return name.replaceAll(from.name, () => to.name).slice(0, 200);
  const [hers = '', theirs = ''] = [from, to].map((asset) => asset.name.split(' ').at(-1));
  return /^\p{L}{3,}$/u.test(hers) && name.endsWith(`, ${hers}`)
    ? (name.slice(0, -hers.length) + theirs).slice(0, 200)
    : name;
}

/** Gives each original's counterpart, by the original's id, from the top down. */
async function copyTree(
  work: UnitOfWork,
  from: AssetEntity,
  toId: string,
  copied: Copied,
): Promise<Map<string | null, AssetEntity>> {
  const tree = await AssetTree.lock(work, [toId], []);
  const to = inUse(tree.find(toId), 'id');
  const originals = await select(work.db, AssetEntity, { active: true, ancestorIds: ArrayContains([from.id]) })
    .orderBy('cardinality(record.ancestor_ids), record.code')
    .limit(MAX_ASSETS_COPIED + 1)
    .getMany();
  if (originals.length > MAX_ASSETS_COPIED) {
    throw refused(
      'too-many-assets',
      `${from.name} has over ${MAX_ASSETS_COPIED} parts. Copy her system by system.`,
      FIELD,
    );
  }

  const taken = await CodeIndex.load(
    work,
    AssetEntity,
    originals.map(({ code }) => codeOnSister(code, from, to)),
  );
  const counterparts = new Map<string | null, AssetEntity>([[from.id, to]]);
  to.modelId ??= from.modelId;
  if (to.ownParts.length === 0) to.ownParts = from.ownParts;
  for (const original of originals) {
    const [code, parent] = [codeOnSister(original.code, from, to), counterparts.get(original.parentId)];
    const existing = taken.get(code);
    if (existing && !existing.ancestorIds.includes(to.id)) {
      throw conflict(
        'duplicate-code',
        `The copy of ${original.code} would be ${code}, which is taken. Give that asset another code.`,
        FIELD,
      );
    }
    // What she has retired is not brought back.
    if (!parent || existing?.active === false) continue;
    const { kind, criticality, categoryId, make, model, modelId, ownParts } = original;
    const name = nameOnSister(original.name, from, to);
    const particulars = {
      code,
      name,
      kind,
      criticality,
      categoryId,
      make,
      model,
      modelId,
      ownParts,
      parentId: parent.id,
    };
    counterparts.set(original.id, existing ?? tree.add(assign(new AssetEntity(), particulars)));
    if (!existing) copied.assets += 1;
  }
  await tree.save();
  return counterparts;
}

async function copyMeters(
  work: UnitOfWork,
  counterparts: Map<string | null, AssetEntity>,
  copied: Copied,
): Promise<void> {
  const ids = [...counterparts].flatMap(([id, copy]) => [id ?? '', copy.id]);
  const meters = await select(work.db, MeterEntity, { assetId: Any(ids) })
    .orderBy('record.id')
    .getMany();
  const copies = new Map<string | null, string>();
  for (const [originalId, asset] of counterparts) {
    for (const { id, name, unit, digits, followsMeterId } of meters.filter(
      (meter) => meter.assetId === originalId && meter.active,
    )) {
      const existing = meters.find(
        (meter) => meter.assetId === asset.id && meter.name.toLowerCase() === name.toLowerCase(),
      );
      copies.set(
        id,
        (existing ?? (await addMeter(work, asset, { name, unit, digits, followsMeterId: copies.get(followsMeterId) })))
          .id,
      );
      if (!existing) copied.meters += 1;
    }
  }
}

async function copySchedules(
  work: UnitOfWork,
  counterparts: Map<string | null, AssetEntity>,
  stores: Map<string | null, Store>,
  copied: Copied,
): Promise<void> {
  const ids = [...counterparts].flatMap(([id, copy]) => [id ?? '', copy.id]);
  const schedules = await select(work.db, ScheduleEntity, { assetId: Any(ids) })
    .orderBy('record.id')
    .getMany();
  const held = new Set(schedules.map(({ assetId, title }) => `${assetId} ${title.toLowerCase()}`));
  for (const original of schedules) {
    const asset = counterparts.get(original.assetId);
    if (!asset || !original.active || held.has(`${asset.id} ${original.title.toLowerCase()}`)) continue;
    held.add(`${asset.id} ${original.title.toLowerCase()}`);
    await copyTo(work, original, asset, stores.get(original.warehouseId));
    copied.schedules += 1;
  }
}

/** Each of the original's stores goes to the new one's store of the like name, or else to her first. */
function pairStores(from: AssetEntity, to: AssetEntity, all: Store[]): Map<string, Store> {
  const hers = storesOf(to, all);
  const pairs = storesOf(from, all)
    .filter((store) => !hers.includes(store))
    .map(({ id, name }): [string, Store] => {
      const counterpart = hers.find((store) => store.name === nameOnSister(name, from, to)) ?? hers[0];
      if (counterpart) return [id, counterpart];
      throw refused(
        'no-store',
        `${to.name} has no store for the minimums and the parts. Add a warehouse for her first.`,
        FIELD,
      );
    });
  return new Map(pairs);
}

/** The minimums are inventory's, so they follow once the tree stands. Both steps add only what is missing, so a repeat finishes it. */
async function copyAll({ id, sisterId }: Request, call: Call): Promise<Copied> {
  assertAccess(pmSchedules.copy, call.caller);
  const [to, from] = [await call.get(AssetEntity, id), await assetInUse(call, sisterId, FIELD)];
  if (to.lineage.includes(from.id) || from.lineage.includes(to.id)) {
    throw refused('not-a-sister', 'Choose an asset that is neither this one nor part of the same one.', FIELD);
  }
  if (from.kind !== to.kind)
    throw refused('not-a-sister', `${from.name} is a ${from.kind}, and ${to.name} is a ${to.kind}.`, FIELD);
  const stores = pairStores(from, to, await askForStores(call, [from, to]));

  const made = await call.commit(['Asset', 'Meter', 'PmSchedule'], async (work) => {
    const copied = { assets: 0, meters: 0, schedules: 0, minimums: 0 };
    const counterparts = await copyTree(work, from, to.id, copied);
    await copyMeters(work, counterparts, copied);
    await copySchedules(work, counterparts, stores, copied);
    return copied;
  });
  // The minimums of a store are for all of its vessel, so they go only with the whole of her.
  if (from.kind !== 'vessel' || stores.size === 0) return made;
  const { copied } = await call.ask(spareStock.copyLevels, {
    stores: [...stores].map(([fromId, store]) => ({ fromId, toId: store.id })),
  });
  return { ...made, minimums: copied };
}

@Controller()
export class SisterHandlers {
  @Handles(spares.copySister, copyAll)
  copySister(_request: Request, _work: UnitOfWork, copied: Copied): Copied {
    return copied;
  }
}
