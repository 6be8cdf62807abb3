import { type GasLimits, pages, type RecordDescription, type RestLimits } from '@fairlead/contracts';
import { type Context, ReadAs, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

function gasesInWords(gases: GasLimits['toxicGases']): string {
  return gases.map(({ gas, underPpm }) => `${gas} under ${underPpm} ppm`).join(', ');
}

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
  @Column('jsonb') @ReadAs(gasesInWords) toxicGases!: GasLimits['toxicGases'];

  describe(): RecordDescription {
    const page = pages.marineRules;
    return { type: 'marine-rules', label: 'Marine limits', page, permission: 'vessel.read', divisionIds: null };
  }
}

export function limitsOf({ db }: Context): Promise<MarineRulesEntity> {
  return db.findOneByOrFail(MarineRulesEntity, {});
}
