import type { FuelSurcharge, RecordDescription, TariffEdition } from '@fairlead/contracts';
import { type Context, known, MasterEntity, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** It keeps its earlier prices, so that a contract goes on naming it and a job entered late is priced as of its day. */
@Entity('tariffs')
export class TariffEntity extends MasterEntity {
  @Column('text', { nullable: true }) area: string | null = null;
  @Column('text') currency!: string;
  @Column('numeric') taxRate = '0';
  @Column('date', { nullable: true }) validTo: string | null = null;
  @Column('jsonb') holidays: string[] = [];
  /** The earliest first, as are the editions. */
  @Column('jsonb') fuelSurcharges: FuelSurcharge[] = [];
  @Column('jsonb') editions: TariffEdition[] = [];

  /** A stored tariff has at least one. */
  get latest(): TariffEdition {
    return this.editions.at(-1) as TariffEdition;
  }

  describe(): RecordDescription<'tariff'> {
    return { type: 'tariff', label: this.label, detail: this.area ?? undefined, divisionIds: null };
  }
}

export async function knownTariff({ db }: Context, id: string): Promise<TariffEntity> {
  return known(await select(db, TariffEntity, { id }).getOne(), 'tariff', 'tariffId');
}
