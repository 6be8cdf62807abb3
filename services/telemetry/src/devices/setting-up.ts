import { type AssetReference, type Device, reaches, reachOf } from '@fairlead/contracts';
import {
  assertOwn,
  clock,
  conflict,
  type Context,
  forbidden,
  known,
  refused,
  saveMaster,
  select,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { DeviceEntity } from './device.entity';
import { assetsOf, copyAssets } from './known-assets';
import { staysOf, withMove } from './mountings';
import { showDevice } from './show-device';

/** The device that a field names. Another division's is as good as unknown. */
export async function deviceInReach({ db, caller }: Context, id: string, field: string): Promise<DeviceEntity> {
  const device = await select(db, DeviceEntity, { id }).getOne();
  return known(device && reaches(caller, device.describe()) ? device : null, 'device', field);
}

/** Back-dating a move over a stay in another division would hand that division's readings to the caller. */
async function assertOwnPast(work: UnitOfWork, device: DeviceEntity, from: number, field: string): Promise<void> {
  const assets = await assetsOf(work, [device]);
  const replaced = staysOf(device.mountings).flatMap(({ assetId, to }) =>
    to > from ? (assets.get(assetId) ?? []) : [],
  );
  if (replaced.every((asset) => reaches(work.caller, reachOf(asset)))) return;
  throw forbidden('other-division', `${device.name} was in another division after that time. Give a later one.`, field);
}

/** With no time, all that the device has measured becomes the asset's. */
export async function mount(
  work: UnitOfWork,
  device: DeviceEntity,
  asset: AssetReference | null,
  from: number | undefined,
  field = 'from',
): Promise<void> {
  if (from !== undefined && from > clock.milliseconds()) {
    throw refused('future-date', 'That is in the future. Record the move once it is made.', field);
  }
  await assertOwnPast(work, device, from ?? 0, field);

  const { id: assetId = null, vesselAssetId = null } = asset ?? {};
  const since = from === undefined || from <= 0 ? null : new Date(from).toISOString();
  Object.assign(device, { assetId, vesselAssetId, mountings: withMove(device.mountings, { assetId, from: since }) });
  if (!asset) return;

  device.divisionId = asset.divisionId;
  await copyAssets(work, [asset]);
}

export async function saveDevice(work: UnitOfWork, device: DeviceEntity): Promise<Device> {
  assertOwn(work.caller, device);
  await saveMaster(work, device).catch(explainClash);
  return showDevice(work, device);
}

export function explainClash(error: unknown): never {
  if (violates(error, 'devices_token')) {
    throw conflict('duplicate-token', 'Another device has this token. Leave it empty to get a new one.', 'token');
  }
  if (violates(error, 'devices_alias')) {
    throw conflict('duplicate-alias', 'Another device goes by this name at the same gateway.', 'alias');
  }
  throw error;
}
