import { assetNames, type EventOf, siteNames, vendorNames } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { followHosts } from '../warehouses/whereabouts';
import { type CopiedMaster, copyMasters } from './copied-masters';

const statesOf = (events: { state: CopiedMaster }[]): CopiedMaster[] => events.map(({ state }) => state);
const idsOf = (events: { state: CopiedMaster }[]): string[] => events.map(({ state }) => state.id);

@Controller()
export class CopiedMastersListener {
  @Listens({ name: 'vendors', feed: vendorNames, touches: ['Item'] })
  followVendors(events: EventOf<typeof vendorNames>[], work: UnitOfWork): Promise<void> {
    return copyMasters(work, 'vendor', statesOf(events));
  }

  @Listens({ name: 'sites', feed: siteNames, touches: ['Warehouse'] })
  async followSites(events: EventOf<typeof siteNames>[], work: UnitOfWork): Promise<void> {
    await copyMasters(work, 'site', statesOf(events));
    await followHosts(work, idsOf(events));
  }

  @Listens({ name: 'assets', feed: assetNames, touches: ['Warehouse'] })
  async followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    await copyMasters(work, 'asset', statesOf(events));
    await followHosts(work, idsOf(events));
  }
}
