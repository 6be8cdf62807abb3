import { assetNames, type EventOf, identityNames } from '@fairlead/contracts';
import { assign, copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { carryRecords } from './carrying';
import { VesselEntity } from './vessel.entity';

const divisionNames = { ...identityNames, recordTypes: ['division'] };
const SHARED = ['code', 'name', 'divisionId', 'active'];

@Controller()
export class NamesListener {
  @Listens({ name: 'division-names', feed: divisionNames, touches: ['Vessel', 'Crew'] })
  followDivisions(events: EventOf<typeof divisionNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }

  /** An event with no actor is assets following a change that was made here. */
  @Listens({ name: 'vessel-assets', feed: assetNames, touches: ['Vessel'] })
  async followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    for (const { state, actor, changes } of events) {
      if (!actor || state.kind !== 'vessel' || !changes.some(({ field }) => SHARED.includes(field))) continue;
      const { id, version, code, name, divisionId, active } = state;
      const behind = 'record.asset_id = :id AND record.asset_version < :version';
      for (const vessel of await work.lockAll(VesselEntity, behind, { id, version })) {
        assign(vessel, { code, name, divisionId, active: vessel.active && active, assetVersion: version });
        await carryRecords(work, await work.save(vessel, 'followed-her-asset'));
      }
    }
  }
}
