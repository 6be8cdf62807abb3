import { exchangeRateImport } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, type BatchOf, type ImportCounts, Imports, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { addCurrency } from './currencies.handlers';
import { CurrencyEntity, ExchangeRateEntity } from './currency.entity';

@Controller()
export class ExchangeRateImportHandlers {
  @Imports(exchangeRateImport)
  async import(batch: BatchOf<typeof exchangeRateImport>, work: UnitOfWork): Promise<ImportCounts> {
    const listed = new Set((await select(work.db, CurrencyEntity).getMany()).map(({ code }) => code));
    const locked = await work.lockAll(
      ExchangeRateEntity,
      '(record.currency, record.date) IN (SELECT * FROM unnest(CAST(:currencies AS text[]), CAST(:dates AS date[])))',
      { currencies: batch.column('currency'), dates: batch.column('date') },
    );
    const existing = new Map(locked.map((rate) => [`${rate.currency} ${rate.date}`, rate]));

    const rates = await batch.accept(async ({ currency, date, rate }, number) => {
      const day = `${currency} ${date}`;
      batch.assertFirst(number, day, 'date');
      if (!listed.has(currency)) listed.add((await addCurrency(work, currency, 'currency')).code);
      return assign(existing.get(day) ?? new ExchangeRateEntity(), { currency, date, rate: plain(rate) });
    });
    const created = rates.filter(({ version }) => version === 0).length;
    await work.saveAll(rates);
    return { created, updated: rates.length - created };
  }
}
