import { assetNames, type EventOf } from '@fairlead/contracts';
import { assign, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { moveRecordsWithVessel } from './move-records';
import { VesselEntity } from './vessel.entity';

const SHARED = ['code', 'name', 'divisionId'] as const;

@Controller()
export class VesselAssetsListener {
  /** An event with no actor is assets following a change that was made here. */
  @Listens({ name: 'vessel-assets', feed: assetNames, touches: ['Vessel'] })
  async followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    for (const { state, actor, changes } of events) {
      const { id, version, kind, active } = state;
      const changed = SHARED.filter((shared) => changes.some(({ field }) => field === shared));
      if (!actor || kind !== 'vessel' || (changed.length === 0 && active)) continue;
      const behind = 'record.asset_id = :id AND record.asset_version < :version';
      for (const vessel of await work.lockAll(VesselEntity, behind, { id, version })) {
        assign(vessel, Object.fromEntries(changed.map((field) => [field, state[field]])));
        assign(vessel, { active: vessel.active && active, assetVersion: version });
        await moveRecordsWithVessel(work, await work.save(vessel, 'followed-her-asset'));
      }
    }
  }
}
