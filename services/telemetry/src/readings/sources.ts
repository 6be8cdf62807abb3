import { assets, reaches, reachOf } from '@fairlead/contracts';
import { type Call, notFound } from '@fairlead/service-kit';
import { DeviceEntity } from '../devices/device.entity';
import { assetsOf } from '../devices/known-assets';
import { type Stay, staysOf } from '../devices/mountings';

/** A stretch of one device's readings. */
export interface Source extends Stay {
  device: DeviceEntity;
  assetName: string | null;
}

export type FindSources = (call: Call, id: string) => Promise<Source[]>;

/** A limited user sees nothing of what a device measured on another division's asset. */
export async function visibleStays(call: Call, devices: readonly DeviceEntity[]): Promise<Source[]> {
  const known = await assetsOf(call, devices);
  return devices.flatMap((device) =>
    staysOf(device.mountings).flatMap((stay) => {
      const asset = known.get(stay.assetId);
      return asset && !reaches(call.caller, reachOf(asset))
        ? []
        : [{ ...stay, device, assetName: asset?.name ?? null }];
    }),
  );
}

export const sourcesOfDevice: FindSources = async (call, id) => visibleStays(call, [await call.get(DeviceEntity, id)]);

export const sourcesOfAsset: FindSources = async (call, id) => {
  const everMounted = await call.db
    .createQueryBuilder(DeviceEntity, 'device')
    .where('device.mountings @> :mounted', { mounted: JSON.stringify([{ assetId: id }]) })
    .getMany();
  const inReach = everMounted.filter((device) => reaches(call.caller, device.describe()));
  const sources = (await visibleStays(call, inReach)).filter(({ assetId }) => assetId === id);

  if (sources.length === 0 && (await call.ask(assets.lookUp, { ids: [id] })).length === 0) throw notFound();
  return sources;
};

/** Cuts the sources down to a period. */
export function during(sources: readonly Source[], from = 0, to = Infinity): Source[] {
  return sources
    .map((source) => ({ ...source, from: Math.max(source.from, from), to: Math.min(source.to, to) }))
    .filter((source) => source.from < source.to);
}

/** In SQL, the stretches given as the JSON parameter $1, under the name `source`. */
export const SOURCES = `(
  SELECT index, device, seconds, to_timestamp("from" / 1000) AS since, to_timestamp("to" / 1000) AS until
  FROM jsonb_to_recordset($1) AS given (index integer, device uuid, seconds integer, "from" float8, "to" float8)
) AS source`;

export function asParameter(sources: readonly (Source & { seconds?: number })[]): string {
  return JSON.stringify(
    sources.map(({ device, seconds, from, to }, index) => ({ index, device: device.id, seconds, from, to })),
  );
}
