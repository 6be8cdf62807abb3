import {
  type Claim,
  type InsuranceKind,
  inWords,
  type Person,
  type Policy,
  type RecordDescription,
} from '@fairlead/contracts';
import {
  Bookkeeping,
  HasLines,
  LineEntity,
  type Period,
  RecordEntity,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column, Entity, In } from 'typeorm';
import { AssetEntity } from '../register/asset.entity';
import type { Cover } from './cover';

@Entity('insurance_claims')
export class ClaimEntity extends LineEntity {
  @Column('date') date!: string;
  @Column('uuid') assetId!: string;
  @Column('text', { nullable: true }) reference: string | null = null;
  @Column('text') description!: string;
  @Column('text') status: Claim['status'] = 'open';
  @Column('numeric') claimed!: string;
  @Column('numeric') paid = '0';
}

@Entity('insurance_policies')
@HasLines(ClaimEntity)
export class PolicyEntity extends RecordEntity implements Cover {
  @Column('text') number!: string;
  @Column('text') insurer!: string;
  @Column('text') kind!: InsuranceKind;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('numeric', { nullable: true }) sumInsured: string | null = null;
  @Column('numeric', { nullable: true }) premium: string | null = null;
  @Column('numeric', { nullable: true }) deductible: string | null = null;
  @Column('uuid', { array: true }) assetIds: string[] = [];
  @Column('jsonb') insuredValues: Policy['insuredValues'] = [];
  /** Those of its assets. A fleet's policy shows in each of them. */
  @Column('uuid', { array: true }) @Bookkeeping() divisionIds: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];
  /** All of its assets are retired, so nobody is reminded to renew it. */
  @Column('boolean') @Bookkeeping() assetsRetired = false;
  @Column('jsonb') owner!: Person;
  @Column('uuid', { nullable: true }) renewedById: string | null = null;
  /** Its renewal is of its kind, leaves no day out, and covers all of its assets. Null until that is judged. */
  @Column('boolean', { nullable: true }) @Bookkeeping() carriedOn: boolean | null = false;
  @Column('boolean') withdrawn = false;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  lines: ClaimEntity[] = [];

  get period(): Period {
    return { from: this.startsOn, to: this.endsOn };
  }

  get isPast(): boolean {
    return this.carriedOn === true;
  }

  covers(assets: readonly AssetEntity[]): void {
    this.assetIds = assets.map(({ id }) => id).sort();
    this.divisionIds = [...new Set(assets.flatMap(({ divisionId }) => divisionId ?? []))].sort();
    this.vesselAssetIds = [...new Set(assets.flatMap(({ vesselAssetId }) => vesselAssetId ?? []))].sort();
    this.assetsRetired = assets.every(({ active }) => !active);
  }

  describe(): RecordDescription<'insurance-policy'> {
    const { id, number, insurer, kind, endsOn: expiresOn, owner } = this;
    const title = `${inWords(kind)} policy ${number}`;
    const isToRenew = !this.withdrawn && !this.isPast && !this.assetsRetired;
    return {
      type: 'insurance-policy',
      label: `Policy ${number}`,
      detail: `${insurer}, ${inWords(kind).toLowerCase()}`,
      divisionIds: this.divisionIds,
      vesselAssetIds: this.vesselAssetIds,
      expiries: isToRenew
        ? [
            {
              key: 'cover',
              kind: 'insurance',
              title,
              expiresOn,
              owner,
              renewalKeys: this.renewedById ? undefined : [id],
            },
          ]
        : [],
    };
  }
}

/** After these assets were transferred, retired or reinstated. */
export async function followAssets(work: UnitOfWork, ids: string[]): Promise<void> {
  for (const policy of await work.lockAll(PolicyEntity, 'record.asset_ids && :ids', { ids })) {
    policy.covers(await select(work.db, AssetEntity, { id: In(policy.assetIds) }).getMany());
    await work.save(policy, 'followed-its-assets');
  }
}
