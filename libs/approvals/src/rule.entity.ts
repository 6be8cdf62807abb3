import type { Reach, RecordFacts, TypesThatCanBe } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';

/** Any one of the named users, or any holder of the role, signs the level. */
export interface Level {
  userIds: string[];
  role: string | null;
  /** It signs only what goes over its budget. */
  overBudget?: boolean;
}

/** Covers the documents for which `from <= amount < to`. */
export abstract class RuleEntity extends RecordEntity {
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('numeric', { name: 'from_total' }) from!: string;
  @Column('numeric', { name: 'to_total', nullable: true }) to: string | null = null;
  @Column('jsonb') levels: Level[] = [];

  abstract override describe(): RecordFacts<TypesThatCanBe<'reassigned'>>;

  get band(): string {
    return this.to === null ? `${this.from} and over` : `${this.from} to under ${this.to}`;
  }

  protected get reach(): Reach {
    return { divisionIds: this.divisionId === null ? null : [this.divisionId] };
  }
}
