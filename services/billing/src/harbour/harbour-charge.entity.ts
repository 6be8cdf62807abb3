import type { BoatTimes, HarbourOrder, HarbourPrice } from '@fairlead/contracts';
import { type Call, CopyEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** All that marine says of a harbour job that bears on its price. */
export interface HarbourJob {
  order: HarbourOrder;
  /** Those that were not stood down. */
  boats: { assetId: string; assetName: string; times: BoatTimes }[];
}

/** A harbour job, with the price that it had when it ended. A later change of the tariff leaves that as it is. */
@Entity('harbour_charges')
export class HarbourChargeEntity extends CopyEntity {
  @Column('text') number!: string;
  @Column('uuid', { nullable: true }) contractId!: string | null;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('date', { nullable: true }) endedOn!: string | null;
  @Column('jsonb') job!: HarbourJob;
  @Column('jsonb', { nullable: true }) price!: HarbourPrice | null;
  /** The tariff's, for a job with no contract. */
  @Column('numeric') taxRate!: string;
  /** Why a job that has ended has no price. */
  @Column('text', { nullable: true }) obstacle!: string | null;
  /** What its payers' shares are remembered by once they are billed. Empty while there is nothing to bill. */
  @Column('text', { array: true }) sources!: string[];
}

export const HARBOUR_LISTENER = 'harbour-jobs';

/** A price that is asked for should hold the tap of a moment ago. */
export function catchUpOnHarbourJobs(call: Call): Promise<void> {
  return call.catchUpBriefly([HARBOUR_LISTENER]);
}

/** Pricing and drafting take turns, so a second biller waits and then finds nothing left. */
export function lockHarbourBilling(work: UnitOfWork): Promise<void> {
  return work.lockName('harbour billing');
}

export function shareSource(jobId: string, payerId: string): string {
  return `harbour ${jobId} ${payerId}`;
}
