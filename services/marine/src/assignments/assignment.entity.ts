import { type AssignmentStatus, type KeptOverride, reachOf, type RecordDescription } from '@fairlead/contracts';
import { type Context, FOR_EVER, Joined, laterOf, type Period, type Select, withinReach } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { VesselRecordEntity } from '../vessels/vessel-record.entity';

/** One trip of one person. */
@Entity('assignments')
export class AssignmentEntity extends VesselRecordEntity {
  @Column('uuid') crewId!: string;
  @Joined('crew.name', 'crew_id') crewName!: string;
  @Column('uuid') rankId!: string;
  @Joined('ranks.name', 'rank_id', { shown: true }) rankName!: string;
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('text') status: AssignmentStatus = 'planned';
  @Column('jsonb', { nullable: true }) override: KeptOverride | null = null;
  @Column('text', { nullable: true }) note: string | null = null;

  get period(): Period {
    return { from: this.startsOn, to: this.endsOn };
  }

  /** What a transition table calls it. */
  get number(): string {
    return `${this.crewName}'s trip on ${this.vesselName}`;
  }

  /** Someone who is signed on is aboard until they sign off, whatever was planned. */
  stayAsOf(today: string): Period {
    return { from: this.startsOn, to: this.status === 'signed-on' ? laterOf(this.endsOn, today) : this.endsOn };
  }

  overstaysOn(today: string): boolean {
    return this.status === 'signed-on' && this.endsOn < today;
  }

  /** Once the planned day has passed, nobody knows when they will leave, so the stay has no end. */
  stayAhead(today: string): Period {
    return { from: this.startsOn, to: this.overstaysOn(today) ? FOR_EVER : this.endsOn };
  }

  /** The days that a signed trip has lasted so far. */
  servedBy(today: string): Period {
    return { from: this.startsOn, to: this.status === 'signed-on' ? laterOf(this.startsOn, today) : this.endsOn };
  }

  describe(): RecordDescription<'assignment'> {
    return {
      type: 'assignment',
      label: `${this.crewName} on ${this.vesselName}`,
      ...reachOf(this),
    };
  }
}

/** The trips that are not cancelled, on any vessel, and that touch the range if one is given. The alias is `trip`. */
export function allTrips(context: Context, range?: Period): Select<AssignmentEntity> {
  const query = context.db.createQueryBuilder(AssignmentEntity, 'trip').where(`trip.status <> 'cancelled'`);
  if (!range) return query;
  return query.andWhere(touches('trip', ':from', ':to'), { from: range.from, to: range.to, today: context.today });
}

/** `stayAhead` as SQL, which takes the parameter `today`. */
export function touches(trip: string, from: string, to: string): string {
  const overstays = `${trip}.status = 'signed-on' AND ${trip}.ends_on < :today`;
  return `${trip}.starts_on <= ${to} AND (${trip}.ends_on >= ${from} OR ${overstays})`;
}

export function tripsInReach(context: Context, range?: Period): Select<AssignmentEntity> {
  const query = allTrips(context, range);
  withinReach(query, context.caller, 'trip');
  return query;
}

/** Narrows trips to those that were signed, and that may have days in the range. */
export function signedDuring(trips: Select<AssignmentEntity>, { from, to }: Period): Select<AssignmentEntity> {
  const lasting = `(trip.status = 'signed-on' OR trip.status = 'signed-off' AND trip.ends_on >= :first)`;
  return trips.andWhere(`trip.starts_on <= :last AND ${lasting}`, { first: from, last: to });
}
