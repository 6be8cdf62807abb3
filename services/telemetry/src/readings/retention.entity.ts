import type { RecordDescription } from '@fairlead/contracts';
import { clock, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, type EntityManager } from 'typeorm';

/** There is always exactly one. */
@Entity('retention')
export class RetentionEntity extends RecordEntity {
  @Column('integer', { nullable: true }) readingDays: number | null = null;
  @Column('integer', { nullable: true }) rollUpDays: number | null = null;

  describe(): RecordDescription<'retention'> {
    return {
      type: 'retention',
      label: 'Retention of readings',
      divisionIds: null,
    };
  }
}

export function readRetention(db: EntityManager): Promise<RetentionEntity> {
  return db.createQueryBuilder(RetentionEntity, 'retention').getOneOrFail();
}

/** The time from which something that is kept for so many days is still there. */
export function keptFrom(days: number | null): number {
  return days === null ? 0 : Math.max(clock.now().minus({ days }).toMillis(), 0);
}

export async function readingsKeptFrom(db: EntityManager): Promise<number> {
  return keptFrom((await readRetention(db)).readingDays);
}
