import { type AboardDevice, aboardDevices, type Input, type Page } from '@fairlead/contracts';
import {
  assign,
  type Call,
  filter,
  Handles,
  paginate,
  search,
  select,
  type UnitOfWork,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { endSessions } from '../sessions/ending';
import { SessionEntity } from '../sessions/session.entity';
import { AboardDeviceEntity, showDevice } from './aboard-device.entity';

/** The office's side: which devices keep a vessel, and cutting off one that is lost. */
@Controller()
export class AboardDeviceHandlers {
  @Handles(aboardDevices.list)
  list(input: Input<typeof aboardDevices.list>, call: Call): Promise<Page<AboardDevice>> {
    const query = select(call.db, AboardDeviceEntity);
    withinSharedReach(query, call.caller, 'record.division_ids', 'record.vessel_asset_ids');
    search(query, input.q, [
      'record.vessel_names',
      'record.name',
      "CAST(jsonb_path_query_array(record.people, '$[*].name') AS text)",
    ]);
    filter(query, { ':value = ANY(record.vessel_asset_ids)': input.aboardId, 'record.cut_off = :value': input.cutOff });
    return paginate(call, query, input, {
      sorts: { vessel: 'record.vessel_names' },
      toRow: (device) => showDevice(device, call.caller),
    });
  }

  @Handles(aboardDevices.cutOff)
  async cutOff(input: Input<typeof aboardDevices.cutOff>, work: UnitOfWork): Promise<AboardDevice> {
    // Whoever has the device can change its version by enrolling, which must not fend this off.
    const device = await work.lock(AboardDeviceEntity, { id: input.id });
    await endSessions(work, await work.lockByIds(SessionEntity, device.sessionIds), 'revoked');
    return showDevice(await work.save(assign(device, { cutOff: true }), 'cut-off'), work.caller);
  }
}
