import { MAX_ASSET_DEPTH, type Ownership, reaches } from '@fairlead/contracts';
import { assertOwnVessel, conflict, type EntityClass, refused, type UnitOfWork, violates } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { CertificateEntity } from '../certificates/certificate.entity';
import { followAssets } from '../insurance/policy.entity';
import { refitMeters } from '../meters/following';
import { MeterEntity } from '../meters/meter.entity';
import { ProjectEntity } from '../projects/project.entity';
import { moveSchedules } from '../schedules/moving';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import type { AssetRecordEntity } from './asset-record.entity';
import { AssetEntity, inUse } from './asset.entity';
import { needsApproval, stopOn } from './stops';

const RECORDS_OF_AN_ASSET: EntityClass<AssetRecordEntity>[] = [
  MeterEntity,
  ScheduleEntity,
  WorkOrderEntity,
  CertificateEntity,
  ProjectEntity,
];

type Placing = 'parentId' | 'criticality' | keyof Ownership;

interface Consent {
  /** A second person has agreed that a stop is lifted. */
  approved?: boolean;
  /** Schedules that find no meter in their new place may rest. */
  restsSchedules?: boolean;
}

export function lockTree(work: UnitOfWork): Promise<void> {
  return work.lockName('asset tree');
}

/** The part of the register that a change can touch: assets are placed in it, and then it is saved as a whole. */
export class AssetTree {
  private readonly assets: Map<string, AssetEntity>;
  private readonly stored: Map<string, Pick<AssetEntity, Placing>>;

  private constructor(
    private readonly work: UnitOfWork,
    locked: AssetEntity[],
  ) {
    this.assets = new Map(locked.map((asset) => [asset.id, asset]));
    this.stored = new Map(
      locked.map(({ id, parentId, criticality, divisionId, vesselAssetId }) => [
        id,
        { parentId, criticality, divisionId, vesselAssetId },
      ]),
    );
  }

  /** Locks the edited assets with all that is under them, the parents named, and the ancestors of both. */
  static async lock(work: UnitOfWork, editedIds: string[], parentIds: string[]): Promise<AssetTree> {
    await lockTree(work);
    const locked = await work.lockAll(
      AssetEntity,
      `record.id IN (SELECT unnest(ancestor_ids || id) FROM assets WHERE id = ANY(:named)
                     UNION SELECT id FROM assets WHERE ancestor_ids && :editedIds)`,
      { named: [...editedIds, ...parentIds], editedIds },
    );
    return new AssetTree(work, locked);
  }

  get all(): AssetEntity[] {
    return [...this.assets.values()];
  }

  add(asset: AssetEntity): AssetEntity {
    this.assets.set(asset.id, asset);
    return asset;
  }

  /** Another division's is as good as unknown. */
  find(id: string): AssetEntity | undefined {
    const asset = this.assets.get(id);
    return asset && (asset.version === 0 || reaches(this.work.caller, asset.describe())) ? asset : undefined;
  }

  fit(asset: AssetEntity, parentId: string | null | undefined, field: string): void {
    if (parentId === undefined || parentId === asset.parentId) return;
    if (parentId !== null) {
      const parent = inUse(this.find(parentId), field);
      if ([...this.ancestorsOf(parent), parent].includes(asset)) {
        throw refused('circular-parent', `${asset.label} can't be part of itself or of its own component.`, field);
      }
    }
    asset.parentId = parentId;
  }

  /** The stop that would no longer count if the tree were saved as it stands. */
  stopLifted(): Promise<string | undefined> {
    const { work, all } = this;
    all.forEach((asset) => this.inherit(asset));
    const leavesHer = (asset: AssetEntity): boolean =>
      this.differs(asset, 'vesselAssetId') && this.stored.get(asset.id)?.vesselAssetId !== null;
    const wasCritical = ({ id }: AssetEntity): boolean => this.stored.get(id)?.criticality === 'critical';
    // A part that is not critical itself counts only for as long as it is in critical equipment.
    const isEased = (asset: AssetEntity): boolean =>
      this.differs(asset, wasCritical(asset) ? 'criticality' : 'parentId');
    return stopOn(
      work,
      all.filter((asset) => isEased(asset) || leavesHer(asset)),
    );
  }

  async save({ approved, restsSchedules = false }: Consent = {}): Promise<void> {
    const { work, all } = this;
    const stop = await this.stopLifted();
    if (stop && !approved) throw needsApproval(stop);

    const moved = all.filter((asset) => this.differs(asset, 'parentId'));
    const rest = all.filter((asset) => !this.differs(asset, 'parentId'));
    await work.saveAll(rest).catch((error: unknown) => refuseDuplicate(error));
    await work.saveAll(moved, 'moved').catch((error: unknown) => refuseDuplicate(error));

    for (const asset of moved) await refitMeters(work, asset);
    await this.moveSchedules(moved, restsSchedules);
    await this.carryRecords(
      all.filter((asset) => this.differs(asset, 'divisionId') || this.differs(asset, 'vesselAssetId')),
    );
  }

  private differs(asset: AssetEntity, field: Placing): boolean {
    const stored = this.stored.get(asset.id);
    return stored !== undefined && stored[field] !== asset[field];
  }

  private ancestorsOf({ parentId }: AssetEntity): AssetEntity[] {
    const parent = parentId === null ? undefined : this.assets.get(parentId);
    return parent ? [...this.ancestorsOf(parent), parent] : [];
  }

  private inherit(asset: AssetEntity): void {
    const ancestors = this.ancestorsOf(asset);
    if (ancestors.length >= MAX_ASSET_DEPTH) {
      const detail = `A tree has at most ${MAX_ASSET_DEPTH} levels, and ${asset.label} would be deeper. Fit it higher.`;
      throw refused('tree-too-deep', detail, 'parentId');
    }
    const { siteId, divisionId } = ancestors[0] ?? asset;
    const vesselAssetId = [...ancestors, asset].findLast(({ kind }) => kind === 'vessel')?.id ?? null;
    const caller = this.work.callerIfAny;
    if (caller && (asset.version === 0 || vesselAssetId !== asset.vesselAssetId))
      assertOwnVessel(caller, vesselAssetId, 'parentId');
    Object.assign(asset, { siteId, divisionId, vesselAssetId, ancestorIds: ancestors.map(({ id }) => id) });
  }

  /** What is fitted to nothing does not run, so its schedules rest unasked. */
  private async moveSchedules(moved: AssetEntity[], mayRest: boolean): Promise<void> {
    const movedIds = new Set(moved.map(({ id }) => id));
    const carried = this.all.filter(({ lineage }) => lineage.some((id) => movedIds.has(id)));
    for (const asset of carried.sort((a, b) => a.ancestorIds.length - b.ancestorIds.length)) {
      const isOnTheShelf = movedIds.has(asset.lineage[0] ?? '');
      await moveSchedules(this.work, asset, mayRest || isOnTheShelf);
    }
  }

  private async carryRecords(transferred: AssetEntity[]): Promise<void> {
    if (transferred.length === 0) return;
    const ids = transferred.map(({ id }) => id);
    for (const entity of RECORDS_OF_AN_ASSET) {
      const records = await this.work.lockAll(entity, { assetId: Any(ids) });
      for (const record of records) record.of(this.assets.get(record.assetId) as AssetEntity);
      await this.work.saveAll(records, 'transferred');
    }
    await followAssets(this.work, ids);
  }
}

function refuseDuplicate(error: unknown): never {
  if (!violates(error, 'assets_code')) throw error;
  throw conflict('duplicate-code', 'Another asset has this code. Choose another code.', 'code');
}
