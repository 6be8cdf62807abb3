import {
  type AssetReference,
  type Device,
  devices,
  type DeviceWithToken,
  type Input,
  type MasterReference,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  clock,
  copyNames,
  Handles,
  lookUpDivision,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { closeAlarmsOf } from '../alarms/closing';
import { startOf } from '../readings/periods';
import { DeviceEntity } from './device.entity';
import { settingOf } from './key-settings';
import { lookUpAsset } from './known-assets';
import { deviceInReach, explainClash, mount, saveDevice } from './setting-up';
import { showDevice } from './show-device';
import { issueToken } from './tokens';

type Devices = typeof devices;
type Changes = Omit<Input<Devices['update']>, 'id' | 'version'>;

interface Place {
  asset: AssetReference | null;
  division: MasterReference | null;
}

async function lookUpPlace(changes: Changes & { id?: string }, call: Call): Promise<Place> {
  const edited = changes.id ? await call.get(DeviceEntity, changes.id) : undefined;
  return {
    asset: changes.assetId === edited?.assetId ? null : await lookUpAsset(changes, call),
    division: await lookUpDivision(changes, call, edited),
  };
}

export async function applyDetails(
  work: UnitOfWork,
  device: DeviceEntity,
  changes: Changes,
  place: Place,
): Promise<void> {
  const { code, name, active, gatewayId, alias, ownVessel, divisionId } = changes;
  if (gatewayId === device.id) throw refused('own-gateway', 'A device cannot be its own gateway.', 'gatewayId');
  if (gatewayId && gatewayId !== device.gatewayId) await deviceInReach(work, gatewayId, 'gatewayId');

  assign(device, { code, name, active, gatewayId, alias, ownVessel });
  if (device.gatewayId) device.alias ??= device.name;
  if (device.assetId === null) assign(device, { divisionId });
  if (place.division) await copyNames(work, [place.division]);
}

@Controller()
export class DeviceHandlers {
  @Handles(devices.create, lookUpPlace)
  async create(draft: Input<Devices['create']>, work: UnitOfWork, place: Place): Promise<DeviceWithToken> {
    const device = new DeviceEntity();
    const from = draft.mountedFrom === undefined ? undefined : startOf(draft.mountedFrom, work.caller);
    await mount(work, device, place.asset, from, 'mountedFrom');
    await applyDetails(work, device, draft, place);
    const token = issueToken(device, work.keys, draft.token);
    return { ...(await saveDevice(work, device)), token };
  }

  @Handles(devices.update, lookUpPlace)
  async update(input: Input<Devices['update']>, work: UnitOfWork, place: Place): Promise<Device> {
    const device = await work.lock(DeviceEntity, input);
    if (place.asset ?? input.assetId === null) await mount(work, device, place.asset, clock.milliseconds());
    await applyDetails(work, device, input, place);
    if (!device.active) await closeAlarmsOf(work, { deviceId: device.id });
    return saveDevice(work, device);
  }

  @Handles(devices.mount, lookUpAsset)
  async mount(input: Input<Devices['mount']>, work: UnitOfWork, asset: AssetReference | null): Promise<Device> {
    const device = await work.lock(DeviceEntity, input);
    await mount(work, device, asset, input.from ? startOf(input.from, work.caller) : clock.milliseconds());
    return showDevice(work, await work.save(device, asset ? 'mounted' : 'taken-off'));
  }

  @Handles(devices.describeKey)
  async describeKey(input: Input<Devices['describeKey']>, work: UnitOfWork): Promise<Device> {
    const { key, label, unit, scale, offset } = input;
    const device = await work.lock(DeviceEntity, input);
    const setting = assign({ ...settingOf(device.keySettings, key) }, { label, unit, scale, offset });
    setting.label ||= settingOf([], key).label;
    device.keySettings = [...device.keySettings.filter((other) => other.key !== key), setting];
    return showDevice(work, await work.save(device));
  }

  @Handles(devices.rotateToken)
  async rotateToken(input: Input<Devices['rotateToken']>, work: UnitOfWork): Promise<DeviceWithToken> {
    const device = await work.lock(DeviceEntity, input);
    const token = issueToken(device, work.keys, input.token);
    await work.save(device, 'token-rotated').catch(explainClash);
    return { ...(await showDevice(work, device)), token };
  }

  @Handles(devices.revokeToken)
  async revokeToken(input: Input<Devices['revokeToken']>, work: UnitOfWork): Promise<Device> {
    const device = await work.lock(DeviceEntity, input);
    device.tokenDigest = null;
    return showDevice(work, await work.save(device, 'token-revoked'));
  }

  @Handles(devices.deactivate)
  async deactivate(input: Input<Devices['deactivate']>, work: UnitOfWork): Promise<Device> {
    const device = await work.lock(DeviceEntity, input);
    device.active = false;
    await closeAlarmsOf(work, { deviceId: device.id });
    return showDevice(work, await work.save(device, 'deactivated'));
  }

  @Handles(devices.activate)
  async activate(input: Input<Devices['activate']>, work: UnitOfWork): Promise<Device> {
    const device = await work.lock(DeviceEntity, input);
    device.active = true;
    return showDevice(work, await work.save(device, 'activated'));
  }
}
