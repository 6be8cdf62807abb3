import {
  type Device,
  type DeviceRow,
  type DeviceStatus,
  holds,
  type Mounting,
  QUIET_AFTER_MINUTES,
  reaches,
  reachOf,
} from '@fairlead/contracts';
import { clock, type Context, select, showMaster } from '@fairlead/service-kit';
import { DeviceEntity } from './device.entity';
import { assetsOf } from './known-assets';
import { END_OF_TIME, staysOf } from './mountings';

/** Joins `device_activity` as `activity`. A device behind a gateway or the bridge needs no token. */
export const STATUS = `CASE
  WHEN NOT record.active THEN 'deactivated'
  WHEN record.token_digest IS NULL AND record.alias IS NULL THEN 'revoked'
  WHEN activity.last_message_at IS NULL THEN 'never-heard'
  WHEN activity.last_message_at < :quietSince THEN 'quiet'
  ELSE 'reporting' END`;

export function quietSince(): string {
  return clock.now().minus({ minutes: QUIET_AFTER_MINUTES }).toISO();
}

interface Standing {
  id: string;
  status: DeviceStatus;
  assetName: string | null;
  divisionName: string | null;
  lastMessageAt: Date | null;
  messageCount: number;
  malformedCount: number;
  setAsideCount: number;
  clockAheadSeconds: number;
}

type Shown = DeviceRow & Pick<Device, 'divisionName'>;

export async function showDeviceRows({ db, caller }: Context, devices: readonly DeviceEntity[]): Promise<Shown[]> {
  const standings = await db.query<Standing[]>(
    `SELECT record.id, ${STATUS.replace(':quietSince', '$2')} AS status,
       asset.name AS "assetName", division.name AS "divisionName", last_message_at AS "lastMessageAt",
       coalesce(message_count, 0)::float8 AS "messageCount",
       coalesce(malformed_count, 0)::float8 AS "malformedCount",
       coalesce(set_aside_count, 0)::float8 AS "setAsideCount",
       coalesce(clock_ahead_seconds, 0)::float8 AS "clockAheadSeconds"
     FROM devices record
     LEFT JOIN device_activity activity ON activity.device_id = record.id
     LEFT JOIN known_assets asset ON asset.id = record.asset_id
     LEFT JOIN copied_names division ON division.id = record.division_id
     WHERE record.id = ANY($1)`,
    [devices.map(({ id }) => id), quietSince()],
  );
  return devices.flatMap((device) => {
    const standing = standings.find(({ id }) => id === device.id);
    if (!standing) return [];

    const shown = showMaster(device, caller, 'device.write');
    if (device.active && holds(caller, 'device.write')) {
      shown.actions.push('mount', 'describe-key', 'rotate-token', ...(device.tokenDigest ? ['revoke-token'] : []));
    }
    return [{ ...shown, ...standing, lastMessageAt: standing.lastMessageAt?.toISOString() ?? null }];
  });
}

export async function showDevice(context: Context, device: DeviceEntity): Promise<Device> {
  const { db, caller } = context;
  const [row] = (await showDeviceRows(context, [device])) as [Shown];
  const gateway = device.gatewayId ? await select(db, DeviceEntity, { id: device.gatewayId }).getOne() : null;
  const assets = await assetsOf(context, [device]);

  const mountings = staysOf(device.mountings).flatMap(({ assetId, from, to }): Mounting[] => {
    const asset = assets.get(assetId);
    if (!asset || !reaches(caller, reachOf(asset))) return [];
    const [since, until] = [new Date(from).toISOString(), new Date(to).toISOString()];
    return [
      { assetId: asset.id, assetName: asset.name, from: from ? since : null, to: to < END_OF_TIME ? until : null },
    ];
  });
  return {
    ...device,
    ...row,
    hasToken: device.tokenDigest !== null,
    gatewayName: gateway && reaches(caller, gateway.describe()) ? gateway.name : null,
    mountings: mountings.reverse(),
  };
}
