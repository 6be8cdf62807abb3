import type { Person, RecordFacts, TypesThatCanBe } from '@fairlead/contracts';
import { Bookkeeping, InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { RouteStep } from './approval-route';
import type { Matrix } from './matrix';

/** A document that is signed level by level, along a route that a matrix gave it. */
export abstract class ApprovableEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;

  @Column('jsonb') raisedBy!: Person;
  @Column('jsonb', { nullable: true }) submittedBy: Person | null = null;
  @InstantColumn({ nullable: true }) @Bookkeeping() submittedAt: string | null = null;
  /** Whoever raised it or has ever submitted it. */
  @Column('uuid', { array: true }) @Bookkeeping() requesterIds: string[] = [];
  @Column('jsonb') approvals: RouteStep[] = [];

  /** Who can and who can't sign now. Both follow from the route, and are stored for the approvals queue. */
  @Column('text', { array: true }) @Bookkeeping() signers: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() barredIds: string[] = [];
  /** Set while it waits for a signature. */
  @InstantColumn({ nullable: true }) @Bookkeeping() remindAt: string | null = null;

  abstract override describe(): RecordFacts<TypesThatCanBe<'reassigned' | 'reminded'>>;

  abstract get matrix(): Matrix;

  get isWaiting(): boolean {
    return this.remindAt !== null;
  }
}
