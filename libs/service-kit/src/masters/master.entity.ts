import type { RecordFacts, TypesThatCanBe } from '@fairlead/contracts';
import { Column } from 'typeorm';
import { RecordEntity } from '../records/record.entity';

/** A record that documents point at by code and name. It is deactivated, never deleted. */
export abstract class MasterEntity extends RecordEntity {
  @Column('text') code!: string;
  @Column('text') name!: string;
  @Column('boolean') active = true;

  abstract override describe(): RecordFacts<TypesThatCanBe<'activated' | 'deactivated'>>;

  /** What those who may change it can do now, beyond editing and deactivating it. */
  get ownVerbs(): string[] {
    return [];
  }

  get label(): string {
    return `${this.code} ${this.name}`;
  }
}
