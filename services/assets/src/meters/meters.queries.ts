import { type Caller, holds, type Input, type Meter, type MeterReading, meters, type Page } from '@fairlead/contracts';
import { countsHours } from '@fairlead/rules';
import {
  type Call,
  codeAndNameAt,
  filter,
  Handles,
  keepToChanges,
  paginate,
  search,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { MeterEntity, ReadingEntity } from './meter.entity';

export function showMeter(meter: MeterEntity, caller: Caller): Meter {
  const mayChange = holds(caller, 'asset.write');
  const actions = [
    ...(meter.active && !meter.follows && holds(caller, 'meter-reading.post') ? ['read', 'replace'] : []),
    ...(mayChange ? ['edit'] : []),
    ...(mayChange && meter.heldCount > 0 ? ['discard-held'] : []),
  ];
  return { ...meter, countsHours: countsHours(meter), actions };
}

export function actionsOnReading({ status, source }: ReadingEntity, caller: Caller): string[] {
  if (!holds(caller, 'asset.write') || status === 'discarded' || source === 'move') return [];
  return ['correct', 'discard', ...(status === 'held' ? ['accept-as-reset'] : [])];
}

export function showReading(reading: ReadingEntity, caller: Caller): MeterReading {
  return { ...reading, actions: actionsOnReading(reading, caller) };
}

@Controller()
export class MeterQueries {
  @Handles(meters.list)
  list(input: Input<typeof meters.list>, call: Call): Promise<Page<Meter>> {
    const query = call.db
      .createQueryBuilder(MeterEntity, 'meter')
      .innerJoin(AssetEntity, 'asset', 'asset.id = meter.asset_id');
    withinReach(query, call.caller, 'meter');
    search(query, input.q, ['meter.name', codeAndNameAt('meter.asset_id', 'assets')]);
    filter(query, {
      'meter.asset_id = :value': input.assetId,
      [isWithin('meter.asset_id')]: input.withinId,
      'meter.asset_id IN (SELECT unnest(ancestor_ids || id) FROM assets WHERE id = :value)': input.servingId,
      'meter.device_id = :value': input.deviceId,
      'meter.active = :value': input.active,
      '(meter.held_count > 0) = :value': input.held,
    });
    return paginate(call, query, input, {
      sorts: { asset: 'asset.code', name: 'meter.name' },
      toRow: (meter) => showMeter(meter, call.caller),
    });
  }

  @Handles(meters.get)
  async get({ id }: Input<typeof meters.get>, call: Call): Promise<Meter> {
    return showMeter(await call.get(MeterEntity, id), call.caller);
  }

  @Handles(meters.readings)
  async readings(input: Input<typeof meters.readings>, call: Call): Promise<Page<MeterReading>> {
    const meter = await call.get(MeterEntity, input.id);
    const query = call.db.createQueryBuilder(ReadingEntity, 'reading');
    filter(query, { 'reading.meter_id = :value': meter.id, 'reading.status = :value': input.status });
    keepToChanges(call, query, 'reading.written_at');
    return paginate(call, query, input, {
      sorts: { at: 'reading.at' },
      toRow: (reading) => showReading(reading, call.caller),
    });
  }
}
