import type { GasLimits, RecordDescription, RestLimits } from '@fairlead/contracts';
import { type Context, RecordEntity, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** There is exactly one, which the migration fills from the conventions. */
@Entity('marine_rules')
export class MarineRulesEntity extends RecordEntity implements RestLimits, GasLimits {
  @Column('numeric') dailyRestHours!: string;
  @Column('numeric') weeklyRestHours!: string;
  @Column('numeric') longRestHours!: string;
  @Column('integer') restPeriods!: number;
  @Column('numeric') hoursBetweenRests!: string;
  @Column('integer') shortestRestMinutes!: number;
  @Column('integer') monthsAboard!: number;
  @Column('integer') expiringDays!: number;
  @Column('integer') gasTestMinutes!: number;
  @Column('numeric') oxygenFrom!: string;
  @Column('numeric') oxygenTo!: string;
  @Column('numeric') carbonDioxideUnder!: string;
  @Column('numeric') flammableUnder!: string;
  @Column('jsonb') toxicGases!: GasLimits['toxicGases'];

  describe(): RecordDescription<'marine-rules'> {
    return { type: 'marine-rules', label: 'Marine limits', divisionIds: null };
  }
}

export function limitsOf({ db }: Context): Promise<MarineRulesEntity> {
  return select(db, MarineRulesEntity).getOneOrFail();
}
