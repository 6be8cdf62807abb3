import {
  everyInWords,
  type Input,
  inWords,
  type JobOffer,
  MAX_ASSETS_OFFERED,
  type ModelJob,
  modelJobs,
  type Output,
  type recordFields,
  type Store,
} from '@fairlead/contracts';
import { sameUnit } from '@fairlead/rules';
import {
  type Call,
  type Context,
  Handles,
  Problem,
  refused,
  select,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { MeterEntity } from '../meters/meter.entity';
import { AssetEntity } from '../register/asset.entity';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { saveSchedule } from '../schedules/schedules.handlers';
import { askForStores, storesOf } from '../spares/stores';
import { ModelJobEntity } from './model.entity';

type Applying = Input<typeof modelJobs.apply>;
type Compared = Omit<ModelJob, keyof typeof recordFields | 'modelId' | 'modelName'>;

/** What a standard job settles, in words. The rest of a schedule, such as who does it and its lead, is the asset's own. */
const SETTLED: Record<string, (job: Compared) => string | null> = {
  Title: ({ title }) => title,
  Kind: ({ kind }) => inWords(kind),
  Mode: ({ mode }) => inWords(mode),
  Every: ({ every }) => every && everyInWords(every),
  'Meter interval': ({ meterInterval }) => meterInterval,
  'Estimated hours': ({ estimatedHours }) => estimatedHours,
  Instructions: ({ description }) => (description?.length ? description : null),
  Checklist: ({ checklist }) =>
    checklist
      .map(({ text, unit, low, high }) =>
        [text, low && `from ${low}`, high && `to ${high}`, unit].filter(Boolean).join(' '),
      )
      .join('; ') || null,
  Parts: ({ parts }) =>
    parts
      .map(({ quantity, itemCode }) => `${quantity} × ${itemCode}`)
      .sort()
      .join('; ') || null,
};

/** A preview of many assets must fit one answer. */
const LONGEST_SHOWN = 300;

function shortened(words: string | null): string | null {
  return words && words.length > LONGEST_SHOWN ? `${words.slice(0, LONGEST_SHOWN)}…` : words;
}

interface Surroundings {
  schedules: ScheduleEntity[];
  meters: MeterEntity[];
  stores: Store[];
}

interface Offer extends JobOffer {
  schedule?: ScheduleEntity;
  meterId: string | null;
  store?: Store;
}

function offerTo(asset: AssetEntity, job: ModelJobEntity, { schedules, meters, stores }: Surroundings): Offer {
  const own = schedules
    .filter(({ assetId }) => assetId === asset.id)
    .sort((a, b) => Number(b.active) - Number(a.active));
  const schedule =
    own.find(({ modelJobId }) => modelJobId === job.id) ??
    own.find(({ title }) => title.toLowerCase() === job.title.toLowerCase());

  const like = { unit: job.meterUnit ?? '' };
  const fitting = meters.filter(
    (meter) => meter.active && asset.lineage.includes(meter.assetId) && sameUnit(meter, like),
  );
  const nearest = fitting.filter(
    ({ assetId }) => assetId === asset.lineage.findLast((id) => fitting.some((each) => each.assetId === id)),
  );
  const meter = fitting.find(({ id }) => id === schedule?.meterId) ?? (nearest.length === 1 ? nearest[0] : undefined);
  const store = schedule?.warehouseId ? undefined : storesOf(asset, stores)[0];

  const changes = Object.entries(SETTLED).flatMap(([subject, inWordsOf]) => {
    const [from, to] = [schedule ? inWordsOf(schedule) : null, inWordsOf(job)];
    return schedule && from !== to ? { subject, from: shortened(from), to: shortened(to) } : [];
  });
  if (schedule?.meterId && meter && meter.id !== schedule.meterId)
    changes.push({ subject: 'Meter', from: schedule.meterName, to: meter.name });

  const obstacles = [
    schedule?.active === false && 'Its schedule was ended. Resume that first.',
    job.meterInterval &&
      !meter &&
      (nearest.length > 1
        ? `It has several meters in ${like.unit}. Add a schedule of this title on the right one.`
        : `It has no meter in ${like.unit}. Add one first.`),
    job.parts.length > 0 &&
      !schedule?.warehouseId &&
      !store &&
      'It has no store aboard or at its site for the parts. Add one first.',
  ];
  const obstacle = obstacles.find((each): each is string => Boolean(each)) ?? null;
  const outcome = obstacle ? 'blocked' : !schedule ? 'add' : changes.length > 0 ? 'change' : 'same';
  const shown = { id: asset.id, assetCode: asset.code, assetName: asset.name, scheduleId: schedule?.id ?? null };
  return {
    ...shown,
    outcome,
    changes,
    obstacle,
    schedule,
    store,
    meterId: job.meterInterval ? (meter?.id ?? null) : null,
  };
}

function assetsOfModel({ db, caller }: Context, { modelId }: ModelJobEntity): Promise<AssetEntity[]> {
  const query = select(db, AssetEntity, { modelId, active: true }).orderBy('record.code');
  withinReach(query, caller, 'record');
  return query.getMany();
}

function metersServing({ db }: Context, assets: readonly AssetEntity[]): Promise<MeterEntity[]> {
  return select(db, MeterEntity, { assetId: Any(assets.flatMap(({ lineage }) => lineage)) }).getMany();
}

async function lookUpStores({ id }: Applying, call: Call): Promise<Store[]> {
  return askForStores(call, await assetsOfModel(call, await call.get(ModelJobEntity, id)));
}

@Controller()
export class JobOfferHandlers {
  @Handles(modelJobs.preview)
  async preview({ id }: Input<typeof modelJobs.preview>, call: Call): Promise<Output<typeof modelJobs.preview>> {
    const job = await call.get(ModelJobEntity, id);
    const assets = await assetsOfModel(call, job);
    const schedules = await select(call.db, ScheduleEntity, {
      assetId: Any(assets.map((asset) => asset.id)),
    }).getMany();
    const surroundings = {
      schedules,
      meters: await metersServing(call, assets),
      stores: await askForStores(call, assets),
    };
    const rank = ({ outcome }: Offer): number => ['change', 'add', 'blocked', 'same'].indexOf(outcome);
    const offers = assets.map((asset) => offerTo(asset, job, surroundings)).sort((a, b) => rank(a) - rank(b));
    return {
      version: job.version,
      items: offers.slice(0, MAX_ASSETS_OFFERED),
      more: offers.length > MAX_ASSETS_OFFERED,
    };
  }

  @Handles(modelJobs.apply, lookUpStores)
  async apply(
    { assetIds, ...which }: Applying,
    work: UnitOfWork,
    stores: Store[],
  ): Promise<Output<typeof modelJobs.apply>> {
    const job = await work.lock(ModelJobEntity, which);
    const assets = (await assetsOfModel(work, job)).filter(({ id }) => assetIds.includes(id));
    if (assets.length < new Set(assetIds).size) {
      throw refused('unknown-asset', `One of these is not an asset of ${job.modelName} that is in use.`, 'assetIds');
    }
    await work.lockEach('upkeep of', assetIds);
    const schedules = await work.lockAll(ScheduleEntity, { assetId: Any(assetIds) });
    const surroundings = { schedules, meters: await metersServing(work, assets), stores };

    const counts = { added: 0, changed: 0 };
    for (const asset of assets) {
      const {
        outcome,
        obstacle,
        meterId,
        store,
        schedule = new ScheduleEntity().of(asset),
      } = offerTo(asset, job, surroundings);
      const refusal = (detail: string): Problem =>
        refused('job-not-applicable', `${asset.label}: ${detail}`, 'assetIds');
      if (obstacle) throw refusal(obstacle);

      const { title, description, kind, mode, every, meterInterval, estimatedHours, checklist, parts } = job;
      const changes = { title, description, kind, mode, every, meterId, meterInterval, estimatedHours, checklist };
      schedule.modelJobId = job.id;
      await saveSchedule(work, schedule, asset, changes, { parts, warehouse: store }).catch((error: unknown) => {
        throw error instanceof Problem && error.status === 422 ? refusal(error.message) : error;
      });
      if (outcome !== 'same') counts[outcome === 'add' ? 'added' : 'changed'] += 1;
    }
    return counts;
  }
}
