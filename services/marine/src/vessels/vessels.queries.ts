import { type Caller, type Input, type Page, type Vessel, vessels } from '@fairlead/contracts';
import { type Call, filter, Handles, notFound, paginate, search, showMaster } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VesselEntity, vesselsInReach } from './vessel.entity';

export function showVessel(vessel: VesselEntity, caller: Caller): Vessel {
  return showMaster(vessel, caller, 'vessel.write');
}

@Controller()
export class VesselQueries {
  @Handles(vessels.list)
  list(input: Input<typeof vessels.list>, call: Call): Promise<Page<Vessel>> {
    const query = vesselsInReach(call);
    search(query, input.q, ['vessel.code', 'vessel.name', 'vessel.imo', 'vessel.mmsi', 'vessel.call_sign']);
    filter(query, { 'vessel.active = :value': input.active, 'lower(vessel.code) = :value': input.code?.toLowerCase() });
    return paginate(call, query, input, {
      sorts: { code: 'vessel.code', name: 'vessel.name' },
      toRow: (vessel) => showVessel(vessel, call.caller),
    });
  }

  @Handles(vessels.get)
  async get({ id }: Input<typeof vessels.get>, call: Call): Promise<Vessel> {
    return showVessel(await call.get(VesselEntity, id), call.caller);
  }

  @Handles(vessels.ofAsset)
  async ofAsset({ id }: Input<typeof vessels.ofAsset>, call: Call): Promise<Vessel> {
    const vessel = await vesselsInReach(call).andWhere('vessel.asset_id = :id', { id }).getOne();
    if (!vessel) throw notFound();
    return showVessel(vessel, call.caller);
  }
}
