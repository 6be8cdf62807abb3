import {
  type ActionOf,
  type Notice,
  notice,
  type Person,
  type RecordDescription,
  type RecordFacts,
  signOffNotices,
  type SignOffOutcome,
  type WorkStatement,
} from '@fairlead/contracts';
import { Bookkeeping, InstantColumn, type KeptMailing, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A record about some of a job's work. It shows wherever one of the assets that did that work belongs. */
export abstract class OfWorkEntity extends RecordEntity {
  @Column('uuid') @Bookkeeping() jobId!: string;
  @Column('text') jobNumber!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() logId: string | null = null;
  @Column('text', { array: true }) @Bookkeeping() partKeys: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() divisionIds: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];

  protected get place(): Omit<RecordFacts, 'type' | 'label' | 'expiries'> {
    const { jobId, logId, divisionIds, vesselAssetIds } = this;
    return { divisionIds, vesselAssetIds, partOf: logId ?? jobId, pageKeys: logId ? [jobId, logId] : [jobId] };
  }
}

/** A signature or a dispute, with what was shown. It never changes: a later one takes its place. */
@Entity('sign_offs')
export class SignOffEntity extends OfWorkEntity {
  @Column('text') @Bookkeeping() outcome!: SignOffOutcome;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) position: string | null = null;
  @Column('text', { nullable: true }) comment: string | null = null;
  @Column('text', { nullable: true }) @Secret() @Bookkeeping() drawing: string | null = null;
  @InstantColumn() @Bookkeeping() at!: string;
  @Column('jsonb', { nullable: true }) @Bookkeeping() takenBy: Person | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() linkId: string | null = null;
  @Column('jsonb') @Secret() @Bookkeeping() statement!: WorkStatement;

  get action(): ActionOf<'sign-off'> {
    return this.outcome === 'signed' ? 'recorded-a-signature' : 'recorded-a-dispute';
  }

  describe(): RecordDescription<'sign-off'> {
    return { type: 'sign-off', label: `${this.jobNumber}, for the customer by ${this.name}`, ...this.place };
  }

  override notices(): Notice[] {
    if (this.outcome !== 'disputed') return [];
    const { name, jobNumber, comment } = this;
    const office = { roles: ['approver', 'accountant'], otherwise: 'job-log.approve' as const };
    return [notice(signOffNotices.disputed, { name, jobNumber, comment }, office)];
  }
}

@Entity('signing_links')
export class SigningLinkEntity extends OfWorkEntity {
  /** It shows nothing once the job is another customer's. */
  @Column('uuid') @Bookkeeping() customerId!: string;
  @Column('date') expiresOn!: string;
  @Column('boolean') revoked = false;
  @Column('jsonb', { nullable: true }) sent: KeptMailing | null = null;

  describe(): RecordDescription<'signing-link'> {
    return { type: 'signing-link', label: `Link to sign ${this.jobNumber}`, ...this.place };
  }
}
