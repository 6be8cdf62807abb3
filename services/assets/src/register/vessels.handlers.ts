import { type AssetReference, assets, type EventOf, type Input, reaches, vesselNames } from '@fairlead/contracts';
import { assign, conflict, Handles, havingCode, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetTree, lockTree } from './asset-tree';
import { AssetEntity } from './asset.entity';

const SHARED = ['code', 'name', 'divisionId'] as const;

/** Each of marine's vessels is an asset here. */
@Controller()
export class VesselHandlers {
  @Handles(assets.enrolVessel)
  async enrol(vessel: Input<typeof assets.enrolVessel>, work: UnitOfWork): Promise<AssetReference> {
    await lockTree(work);
    const [asset] = await work.lockAll(AssetEntity, ...havingCode([vessel.code]));
    if (!asset) {
      const added = assign(new AssetEntity(), { ...vessel, kind: 'vessel' });
      return work.save(assign(added, { vesselAssetId: added.id }));
    }
    if (asset.kind === 'vessel' && asset.active && reaches(work.caller, asset.describe())) return asset;
    throw conflict('duplicate-code', `Another asset has the code ${vessel.code}. Choose another code.`, 'code');
  }

  /** An imported vessel gets her asset here. An event with no actor is marine following a change that was made here. */
  @Listens({ name: 'vessels', feed: vesselNames, touches: ['Asset'] })
  async followVessels(events: EventOf<typeof vesselNames>[], work: UnitOfWork): Promise<void> {
    for (const { state, actor, changes } of events) {
      const changed = SHARED.filter((shared) => changes.some(({ field }) => field === shared));
      if (!actor || changed.length === 0) continue;
      const tree = await AssetTree.lock(work, [state.assetId], []);
      const known = tree.all.find(({ id }) => id === state.assetId);
      const asset = known ?? tree.add(assign(new AssetEntity(), { id: state.assetId, kind: 'vessel' }));
      assign(asset, Object.fromEntries((known ? changed : SHARED).map((field) => [field, state[field]])));
      await tree.save();
    }
  }
}
