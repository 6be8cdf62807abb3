import { type Asset, assets, type Input } from '@fairlead/contracts';
import { assign, conflict, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CertificateEntity } from '../certificates/certificate.entity';
import { followAssets } from '../insurance/policy.entity';
import { MeterEntity } from '../meters/meter.entity';
import { endSchedules } from '../schedules/ending';
import { lockSchedulesOf } from '../schedules/schedule.entity';
import { lockTree } from './asset-tree';
import { AssetEntity, assetInUse } from './asset.entity';
import { showAsset } from './assets.queries';
import { askToChange, needsApproval, stopOn } from './stops';

@Controller()
export class RetiringHandlers {
  @Handles(assets.retire)
  async retire({ id, version, date, reason }: Input<typeof assets.retire>, work: UnitOfWork): Promise<Asset> {
    await lockTree(work);
    const asset = await work.lock(AssetEntity, { id, version });
    if (!asset.active) throw conflict('wrong-state', `${asset.label} is retired already.`);

    const retireOn = work.dateUpToToday(date);
    const leavesHer = asset.vesselAssetId !== null && asset.parentId !== null;
    const stop = leavesHer && (await stopOn(work, [asset, ...(await lockParts(work, asset))]));
    if (!stop) await retire(work, asset, retireOn, reason);
    else if (reason) await askToChange(work, asset, { retireOn, reason });
    else throw needsApproval(stop);
    return showAsset(work, id);
  }

  @Handles(assets.reinstate)
  async reinstate(input: Input<typeof assets.reinstate>, work: UnitOfWork): Promise<Asset> {
    await lockTree(work);
    const asset = await work.lock(AssetEntity, input);
    if (asset.active) throw conflict('wrong-state', `${asset.label} is not retired.`);
    if (asset.parentId) await assetInUse(work, asset.parentId, 'parentId');

    assign(asset, { active: true, status: 'standby', retiredOn: null, retiredFor: null });
    await work.save(asset, 'reinstated');
    await setRecordsInUse(work, [asset], true);
    return showAsset(work, asset.id);
  }
}

function lockParts(work: UnitOfWork, { id }: AssetEntity): Promise<AssetEntity[]> {
  return work.lockAll(AssetEntity, 'record.ancestor_ids @> :ids AND record.active', { ids: [id] });
}

export async function retire(
  work: UnitOfWork,
  asset: AssetEntity,
  retiredOn: string,
  retiredFor: string | null | undefined,
): Promise<void> {
  const retiring = [asset, ...(await lockParts(work, asset))];
  for (const each of retiring)
    assign(each, { active: false, status: 'retired', retiredOn, retiredFor, pendingChange: null });
  await work.saveAll(retiring, 'retired');

  for (const each of retiring) {
    await endSchedules(work, await lockSchedulesOf(work, each.id), `${each.label} was retired`);
  }
  await setRecordsInUse(work, retiring, false);
}

/** A retired asset's meters take no readings, and its certificates leave the calendar. */
async function setRecordsInUse(work: UnitOfWork, owners: AssetEntity[], inUse: boolean): Promise<void> {
  const ids = owners.map(({ id }) => id);
  const ofOwners = ['record.asset_id = ANY(:ids)', { ids }] as const;
  const meters = await work.lockAll(MeterEntity, ...ofOwners);
  await work.saveAll(meters.map((meter) => assign(meter, { active: inUse })));
  const certificates = await work.lockAll(CertificateEntity, ...ofOwners);
  await work.saveAll(certificates.map((certificate) => assign(certificate, { assetRetired: !inUse })));
  await followAssets(work, ids);
}
