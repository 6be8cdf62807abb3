import { printedDay, type RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A foreign currency that the company deals in. */
@Entity('currencies')
export class CurrencyEntity extends RecordEntity {
  @Column('text') code!: string;
  @Column('boolean') active = true;

  describe(): RecordDescription<'currency'> {
    return { type: 'currency', label: this.code, pageKeys: [this.code], divisionIds: null };
  }
}

/** It holds from its date until the next one's. */
@Entity('exchange_rates')
export class ExchangeRateEntity extends RecordEntity {
  @Column('text') currency!: string;
  @Column('date') date!: string;
  @Column('numeric') rate!: string;

  describe(): RecordDescription<'exchange-rate'> {
    const label = `${this.currency} from ${printedDay(this.date)}`;
    return { type: 'exchange-rate', label, divisionIds: null };
  }
}
