import {
  type AssetReference,
  type Caller,
  code as Code,
  type Device,
  holds,
  type Input,
  type Page,
  reachOf,
  type UnknownDevice,
  unknownDevices,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  type Context,
  filter,
  Handles,
  notFound,
  paginate,
  refused,
  search,
  type Select,
  select,
  type UnitOfWork,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DeviceEntity } from '../devices/device.entity';
import { lookUpAsset } from '../devices/known-assets';
import { deviceInReach, mount, saveDevice } from '../devices/setting-up';
import { UnknownDeviceEntity } from './unknown-device.entity';

type Approval = Input<typeof unknownDevices.approve>;

function stillUnknown({ db, caller }: Context): Select<UnknownDeviceEntity> {
  const query = db.createQueryBuilder(UnknownDeviceEntity, 'heard');
  query.where('device_named(heard.gateway_id, heard.name) IS NULL');
  const ofGateway = (column: string): string => `ARRAY(SELECT ${column} FROM devices WHERE id = heard.gateway_id)`;
  withinSharedReach(query, caller, ofGateway('division_id'), ofGateway('vessel_asset_id'));
  return query;
}

async function lockUnknown(work: UnitOfWork, id: string): Promise<UnknownDeviceEntity> {
  await select(work.db, UnknownDeviceEntity, { id }).setLock('pessimistic_write').getOne();
  const unknown = await stillUnknown(work).andWhere({ id }).getOne();
  if (!unknown) throw notFound();
  return unknown;
}

function showUnknown(unknown: UnknownDeviceEntity, caller: Caller): UnknownDevice {
  const verbs = unknown.ignored ? ['approve'] : ['approve', 'ignore'];
  return { ...unknown, actions: holds(caller, 'device.write') ? verbs : [] };
}

function newDevice(unknown: UnknownDeviceEntity, approval: Approval): DeviceEntity {
  const { name = unknown.name, code = Code.safeParse(unknown.name).data } = approval;
  if (!code) throw refused('code-required', 'The name is too long for a code. Give a shorter code.', 'code');
  return assign(new DeviceEntity(), { code, name, divisionId: unknown.divisionId });
}

@Controller()
export class UnknownDeviceHandlers {
  @Handles(unknownDevices.list)
  list(input: Input<typeof unknownDevices.list>, call: Call): Promise<Page<UnknownDevice>> {
    const query = stillUnknown(call);
    search(query, input.q, ['heard.name']);
    filter(query, { 'heard.gateway_id = :value': input.gatewayId, 'heard.ignored = :value': input.ignored });
    return paginate(call, query, input, {
      sorts: { name: 'heard.name' },
      toRow: (unknown) => showUnknown(unknown, call.caller),
    });
  }

  /** The processor then finds that the name is known, and hands over what was held. */
  @Handles(unknownDevices.approve, lookUpAsset)
  async approve(approval: Approval, work: UnitOfWork, asset: AssetReference | null): Promise<Device> {
    const unknown = await lockUnknown(work, approval.id);
    if (approval.deviceId === unknown.gatewayId) {
      throw refused('own-gateway', 'A device cannot be its own gateway.', 'deviceId');
    }
    const device = approval.deviceId
      ? await work.lock(DeviceEntity, await deviceInReach(work, approval.deviceId, 'deviceId'))
      : newDevice(unknown, approval);

    if (!approval.deviceId) await mount(work, device, asset, undefined);
    return saveDevice(work, assign(device, { gatewayId: unknown.gatewayId, alias: unknown.name }));
  }

  @Handles(unknownDevices.ignore)
  async ignore({ id }: Input<typeof unknownDevices.ignore>, work: UnitOfWork): Promise<UnknownDevice> {
    const unknown = await lockUnknown(work, id);
    await work.db.query('DELETE FROM held_readings WHERE unknown_id = $1', [id]);
    await work.db.query('UPDATE unknown_devices SET ignored = true, held_count = 0 WHERE id = $1', [id]);

    const about = { id, label: unknown.name, ...reachOf(unknown) };
    await work.note({ type: 'unknown-device', ...about }, 'ignored', [
      { field: 'heldReadings', from: unknown.heldCount, to: 0 },
    ]);
    return showUnknown(assign(unknown, { ignored: true, heldCount: 0 }), work.caller);
  }
}
