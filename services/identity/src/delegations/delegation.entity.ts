import {
  type ActionOf,
  type Delegation,
  delegationNotices,
  type Notice,
  notice,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('delegations')
export class DelegationEntity extends RecordEntity {
  @Column('uuid') approverId!: string;
  @Column('text') approverName!: string;
  @Column('uuid') delegateId!: string;
  @Column('text') delegateName!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('boolean') revoked = false;
  /** Those of both people. */
  @Column('uuid', { array: true }) @Bookkeeping() divisionIds: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];

  statusOn(day: string): Delegation['status'] {
    if (this.revoked) return 'revoked';
    if (day < this.startsOn) return 'planned';
    return day > this.endsOn ? 'over' : 'active';
  }

  describe(): RecordDescription<'delegation'> {
    return {
      type: 'delegation',
      label: `${this.delegateName} for ${this.approverName}`,
      divisionIds: this.divisionIds,
      vesselAssetIds: this.vesselAssetIds,
    };
  }

  override notices(_before: object, action: ActionOf<'delegation'>): Notice[] {
    if (action !== 'created') return [];
    const facts = { approverName: this.approverName, from: this.startsOn, to: this.endsOn };
    return [notice(delegationNotices.given, facts, { userIds: [this.delegateId] })];
  }
}
