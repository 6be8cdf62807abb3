import { type Input, type TaxRate, taxRateImport, taxRates } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { TaxRateEntity } from './tax-rate.entity';

async function saveTaxRate(work: UnitOfWork, taxRate: TaxRateEntity): Promise<TaxRate> {
  taxRate.rate = plain(taxRate.rate);
  return showMaster(await saveMaster(work, taxRate), work.caller, 'rate.write');
}

@Controller()
export class TaxRateHandlers {
  @Handles(taxRates.create)
  create(draft: Input<typeof taxRates.create>, work: UnitOfWork): Promise<TaxRate> {
    return saveTaxRate(work, assign(new TaxRateEntity(), draft));
  }

  @Handles(taxRates.update)
  async update({ id, version, ...changes }: Input<typeof taxRates.update>, work: UnitOfWork): Promise<TaxRate> {
    return saveTaxRate(work, assign(await work.lock(TaxRateEntity, { id, version }), changes));
  }

  @Imports(taxRateImport)
  import(batch: BatchOf<typeof taxRateImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, TaxRateEntity, (taxRate, { rate }) => assign(taxRate, { rate: plain(rate) }));
  }
}
