import type {
  BoatTimes,
  BookingBasis,
  HarbourOrder,
  Job,
  JobStatus,
  Ownership,
  RecordDescription,
} from '@fairlead/contracts';
import {
  Bookkeeping,
  HasLines,
  InstantColumn,
  Joined,
  LineEntity,
  type Period,
  RecordEntity,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { lockJobAlone } from './locks';

@Entity('bookings')
export class BookingEntity extends LineEntity implements Ownership {
  @Column('uuid') assetId!: string;
  @Joined('copied_names.code', 'asset_id') assetCode!: string;
  @Joined('copied_names.name', 'asset_id') assetName!: string;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('boolean') isVessel!: boolean;
  @Column('text') basis: BookingBasis = 'logs';

  @InstantColumn() startsAt!: string;
  @InstantColumn() endsAt!: string;
  /** The days that those times touch, on the company's clock. */
  @Column('date') firstDay!: string;
  @Column('date') lastDay!: string;
  @Column('boolean') released = false;

  @Column('date', { nullable: true }) onHireOn: string | null = null;
  @Column('date', { nullable: true }) offHireOn: string | null = null;
  @Column('jsonb', { nullable: true }) times: BoatTimes | null = null;

  get days(): Period {
    return { from: this.firstDay, to: this.lastDay };
  }
}

@Entity('jobs')
@HasLines(BookingEntity)
export class JobEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') title!: string;
  @Column('text') status: JobStatus = 'planned';

  @Column('uuid') customerId!: string;
  @Joined('copied_names.name', 'customer_id') customerName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() contractId: string | null = null;
  @Column('text', { nullable: true }) contractNumber: string | null = null;
  @Column('uuid', { nullable: true }) siteId: string | null = null;
  @Joined('copied_names.name', 'site_id') siteName!: string | null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Joined('copied_names.name', 'division_id') divisionName!: string | null;
  /** It shows in its own division, and wherever one of its assets belongs. */
  @Column('uuid', { array: true }) @Bookkeeping() divisionIds: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];

  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('jsonb', { nullable: true }) override: Job['override'] = null;
  @Column('date', { nullable: true }) completedOn: string | null = null;
  @Column('jsonb', { nullable: true }) harbour: HarbourOrder | null = null;

  lines: BookingEntity[] = [];

  get days(): Period {
    return { from: this.startsOn, to: this.endsOn };
  }

  book(bookings: BookingEntity[]): void {
    const distinct = (ids: (string | null)[]): string[] => [...new Set(ids)].filter((id) => id !== null).sort();
    this.lines = bookings;
    this.divisionIds = distinct([this, ...bookings].map(({ divisionId }) => divisionId));
    this.vesselAssetIds = distinct(bookings.map(({ vesselAssetId }) => vesselAssetId));
  }

  describe(): RecordDescription<'job'> {
    return {
      type: 'job',
      label: this.number,
      detail: `${this.title}, ${this.customerName}`,
      divisionIds: this.divisionIds,
      vesselAssetIds: this.vesselAssetIds,
    };
  }
}

/** For a job whose id another service has chosen, and which it may ask for twice. */
export async function jobMadeAlready(work: UnitOfWork, id: string): Promise<JobEntity | undefined> {
  await lockJobAlone(work, id);
  return (await work.lockAll(JobEntity, { id }))[0];
}
