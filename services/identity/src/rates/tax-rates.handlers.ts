import { type Input, type TaxRate, taxRateImport, taxRates } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  showMaster,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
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

  @Handles(taxRates.lookUp)
  async lookUp({ ids }: Input<typeof taxRates.lookUp>, call: Call): Promise<TaxRateEntity[]> {
    const found = await call.db.findBy(TaxRateEntity, { id: In(ids) });
    const byId = new Map(found.map((taxRate) => [taxRate.id, taxRate]));
    return ids.map((id) => usable(byId.get(id), 'tax-rate', 'taxRateId'));
  }
}
