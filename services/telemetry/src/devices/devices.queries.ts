import {
  API_ROOT,
  type Device,
  type DeviceRow,
  devices,
  type Input,
  type MessageProblem,
  type Output,
  type Page,
  reaches,
} from '@fairlead/contracts';
import { type Call, clock, filter, Handles, paginate, search, select, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { DeviceEntity } from './device.entity';
import { MessageProblemEntity } from './message-problem.entity';
import { quietSince, showDevice, showDeviceRows, STATUS } from './show-device';

@Controller()
export class DeviceQueries {
  @Handles(devices.list)
  async list(input: Input<typeof devices.list>, call: Call): Promise<Page<DeviceRow>> {
    const query = call.db.createQueryBuilder(DeviceEntity, 'record').setParameters({
      quietSince: quietSince(),
      dayAgo: clock.now().minus({ days: 1 }).toISO(),
    });
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.code', 'record.name']);
    filter(query, {
      'record.active = :value': input.active,
      'lower(record.code) = :value': input.code?.toLowerCase(),
      'record.asset_id = :value': input.assetId,
      'record.vessel_asset_id = :value': input.aboardId,
      'record.gateway_id = :value': input.gatewayId,
      [`(SELECT ${STATUS} FROM (SELECT) AS one
         LEFT JOIN device_activity activity ON activity.device_id = record.id) = :value`]: input.status,
      'EXISTS (SELECT FROM message_problems WHERE device_id = record.id AND at > :dayAgo) = :value': input.withProblems,
    });
    const page = await paginate(call, query, input, {
      sorts: { code: 'record.code', name: 'record.name' },
      toRow: (device) => device,
    });
    return { ...page, items: await showDeviceRows(call, page.items) };
  }

  @Handles(devices.get)
  async get({ id }: Input<typeof devices.get>, call: Call): Promise<Device> {
    return showDevice(call, await call.get(DeviceEntity, id));
  }

  @Handles(devices.problems)
  async problems(input: Input<typeof devices.problems>, call: Call): Promise<Page<MessageProblem>> {
    const { id } = await call.get(DeviceEntity, input.id);
    const query = call.db.createQueryBuilder(MessageProblemEntity, 'problem').where({ deviceId: id });
    search(query, input.q, ['problem.reason']);
    return paginate(call, query, input, { sorts: { at: 'problem.at' }, toRow: (problem) => problem });
  }

  @Handles(devices.endpoint)
  endpoint(_input: object, { settings }: Call): Output<typeof devices.endpoint> {
    return { mqttUrl: settings.mqtt.publicUrl, httpUrl: settings.publicUrl + API_ROOT };
  }

  @Handles(devices.lookUp)
  async lookUp({ ids }: Input<typeof devices.lookUp>, { db, caller }: Call): Promise<DeviceEntity[]> {
    return (await select(db, DeviceEntity, { id: In(ids) }).getMany()).filter((device) =>
      reaches(caller, device.describe()),
    );
  }
}
