import {
  type ActionOf,
  type AskedChange,
  type AssetKind,
  assetNotices,
  type AssetStatus,
  type Criticality,
  type Expiry,
  type FittedPart,
  type InsuranceKind,
  type Notice,
  notice,
  type Person,
  reachOf,
  type Recipients,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, type Context, Joined, known, MasterEntity, refused, RestrictedTo } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { findNamed } from './references';

/** It is `active` until it is retired. All of one tree have the site and the division of its top. */
@Entity('assets')
export class AssetEntity extends MasterEntity {
  @Column('text') kind: AssetKind = 'system';
  @Column('text') status: AssetStatus = 'in-service';
  @Column('text') criticality: Criticality = 'normal';

  @Column('uuid', { nullable: true }) parentId: string | null = null;
  @Joined('assets.code', 'parent_id') parentCode!: string | null;
  /** From the top of the tree down to the parent. */
  @Column('uuid', { array: true }) @Bookkeeping() ancestorIds: string[] = [];
  @Column('uuid', { nullable: true }) siteId: string | null = null;
  @Joined('sites.code', 'site_id') siteCode!: string | null;
  @Joined('sites.name', 'site_id') siteName!: string | null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  /** The vessel that it is, or else the nearest that it is part of. */
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Joined('copied_names.code', 'division_id') divisionCode!: string | null;
  @Joined('copied_names.name', 'division_id') divisionName!: string | null;
  @Column('uuid', { nullable: true }) categoryId: string | null = null;
  @Joined('asset_categories.code', 'category_id') categoryCode!: string | null;
  @Joined('asset_categories.name', 'category_id') categoryName!: string | null;

  @Column('text', { nullable: true }) make: string | null = null;
  @Column('text', { nullable: true }) model: string | null = null;
  @Column('uuid', { nullable: true }) modelId: string | null = null;
  @Joined('equipment_models.code', 'model_id') modelCode!: string | null;
  @Joined('equipment_models.name', 'model_id') modelName!: string | null;
  /** What it has beyond its model's parts. */
  @Column('jsonb') ownParts: FittedPart[] = [];
  @Column('text', { nullable: true }) serial: string | null = null;
  @Column('jsonb', { nullable: true }) custodian: Person | null = null;
  @Column('date', { nullable: true }) purchasedOn: string | null = null;
  @Column('numeric', { nullable: true }) @RestrictedTo('asset-value.read') purchaseCost: string | null = null;
  @Column('numeric', { nullable: true }) @RestrictedTo('asset-value.read') residualValue: string | null = null;
  @Column('numeric', { nullable: true }) usefulLifeYears: string | null = null;
  @Column('date', { nullable: true }) warrantyUntil: string | null = null;
  @Column('date', { nullable: true }) retiredOn: string | null = null;
  @Column('text', { nullable: true }) retiredFor: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb', { nullable: true }) pendingChange: AskedChange | null = null;
  /** The kinds of insurance that it no longer needs, each with the day on which that was agreed. */
  @Column('jsonb') @Bookkeeping() droppedCover: Partial<Record<InsuranceKind, string>> = {};

  /** Its ancestors, then itself. */
  get lineage(): string[] {
    return [...this.ancestorIds, this.id];
  }

  describe(): RecordDescription<'asset'> {
    return {
      type: 'asset',
      label: this.label,
      detail: [this.make, this.model, this.serial].filter(Boolean).join(' ') || undefined,
      ...reachOf(this),
      expiries: this.expiries(),
    };
  }

  override notices({ pendingChange: decided }: Partial<AssetEntity>, action: ActionOf<'asset'>): Notice[] {
    const { pendingChange: asked, label } = this;
    if (asked && action === 'asked-to-change') {
      const to: Recipients = { permission: 'work-order.approve', exceptIds: [asked.askedBy.id] };
      return [notice(assetNotices.changeAsked, { label, change: asked }, to)];
    }
    if (!decided || asked) return [];
    const facts = { label, change: decided, isApproved: action === 'approved-a-change' };
    return [notice(assetNotices.changeDecided, facts, { userIds: [decided.askedBy.id] })];
  }

  /** A warranty that was over when the record last changed is nothing to act on. */
  private expiries(): Expiry<'asset'>[] {
    const { warrantyUntil: expiresOn, custodian } = this;
    if (!this.active || expiresOn === null || (this.version > 0 && expiresOn < this.updatedAt.slice(0, 10))) return [];
    const title = `Warranty of ${this.label}`;
    return [{ key: 'warranty', kind: 'warranty', title, expiresOn, owner: custodian ?? undefined }];
  }
}

/** A condition for `filter`: the column names the asset that is given, or one under it. */
export function isWithin(column: string): string {
  const given = 'CAST(:value AS uuid)';
  return `${column} IN (SELECT id FROM assets AS part WHERE part.id = ${given} OR part.ancestor_ids @> ARRAY[${given}])`;
}

export function inUse(found: AssetEntity | undefined, field: string): AssetEntity {
  const asset = known(found, 'asset', field);
  if (asset.active) return asset;
  throw refused('retired-asset', `${asset.label} is retired. Reinstate it or choose another asset.`, field);
}

/** The asset that a new record names. Another division's is as good as unknown. */
export async function assetInUse(context: Context, id: string, field = 'assetId'): Promise<AssetEntity> {
  const [asset] = await findNamed(context, AssetEntity, { ids: [id] });
  return inUse(asset, field);
}
