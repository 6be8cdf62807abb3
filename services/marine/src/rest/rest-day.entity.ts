import { printedDay, type RecordDescription } from '@fairlead/contracts';
import type { Span } from '@fairlead/rules';
import { Bookkeeping, Joined, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { crewReach, type Posting } from '../crew/crew-member.entity';

/** What someone worked on one day. With no periods it is a day of rest, and with no row at all it is blank. */
@Entity('rest_days')
export class RestDayEntity extends RecordEntity implements Posting {
  @Column('uuid') crewId!: string;
  @Joined('crew.name', 'crew_id') crewName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  /** The vessels that they were on that day. */
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];
  @Column('date') date!: string;
  @Column('jsonb') @Bookkeeping() periods: Span[] = [];
  /** The periods in words, for the audit trail. */
  @Column('text') work!: string;

  describe(): RecordDescription<'rest-day'> {
    return {
      type: 'rest-day',
      label: `Hours of ${this.crewName} on ${printedDay(this.date)}`,
      pageKeys: [this.crewId, this.date.slice(0, 7)],
      ...crewReach(this),
    };
  }
}
