import { harbourCharges, type HarbourTerms, type Input, type Output } from '@fairlead/contracts';
import { type Call, dateAt, Handles, known, loadByIds, Problem, refused, select, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { CustomerEntity } from '../customers/customer.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { editionOn, priceByTariff } from '../tariffs/tariff-price';
import { knownTariff, TariffEntity } from '../tariffs/tariff.entity';
import { HarbourChargeEntity } from './harbour-charge.entity';
import { sizeFor } from './price-job';

type Order = Input<typeof harbourCharges.terms>;
type Issued = typeof harbourCharges.issuedInvoice;

/** The customer's that name a tariff, the latest first. One of the whole company's holds in every division. */
async function contractsFor({ db, caller }: Call, { customerId }: Order, date: string): Promise<ContractEntity[]> {
  const found = await select(db, ContractEntity, { customerId })
    .andWhere('record.tariff_id IS NOT NULL AND :date BETWEEN record.starts_on AND coalesce(record.ends_on, :date)', {
      date,
    })
    .orderBy('record.starts_on', 'DESC')
    .addOrderBy('record.number', 'DESC')
    .getMany();
  const { divisionIds } = caller;
  return found.filter(({ divisionId }) => !divisionId || divisionIds.length === 0 || divisionIds.includes(divisionId));
}

/** With two to choose from, a guess could bill the wrong port's prices. */
async function usualTariffId(call: Call, { kept }: Order, contracts: ContractEntity[], date: string): Promise<string> {
  const inForce = select(call.db, TariffEntity, 'record.active AND coalesce(record.valid_to, :date) >= :date', {
    date,
  });
  const contracted = [...new Set(contracts.flatMap(({ tariffId }) => tariffId ?? []))];
  const ids = contracted.length > 0 ? contracted : (await inForce.select('record.id').getMany()).map(({ id }) => id);
  const chosen = ids.length === 1 ? ids[0] : ids.find((id) => id === kept?.tariffId);
  if (chosen) return chosen;
  const detail =
    ids.length > 0 ? 'Several tariffs could price this. Choose one.' : 'Add a tariff first, under Billing.';
  throw refused('tariff-required', detail, 'tariffId');
}

/** A refusal names the order's own fields. */
function assertHasPrice(tariff: TariffEntity, order: Order, zone: string): void {
  const { startsAt } = order;
  let field = 'startsAt';
  try {
    const edition = editionOn(tariff, dateAt(startsAt, zone));
    field = edition.sizeBy === 'length' ? 'lengthMetres' : 'grossTonnage';
    priceByTariff(tariff, { size: sizeFor(tariff, edition, order), startsAt, minutes: 0 }, zone);
  } catch (error) {
    throw error instanceof Problem ? refused(error.code, error.message, field) : error;
  }
}

/** What marine asks as a dispatcher takes or changes an order. */
@Controller()
export class HarbourTermsHandlers {
  @Handles(harbourCharges.terms)
  async terms(order: Order, call: Call): Promise<HarbourTerms> {
    const { customerId, payerIds, kept } = order;
    const found = await loadByIds(call.db, CustomerEntity, [customerId, ...payerIds]);
    const named = (wanted: string, field: string): CustomerEntity => {
      const customer = found.find(({ id }) => id === wanted);
      return (kept?.customerIds.includes(wanted) ? known : usable)(customer, 'customer', field);
    };
    const customer = named(customerId, 'customerId');
    const payers = payerIds.map((id, at) => named(id, `payers.${at}.customerId`));

    const zone = call.caller.company.timeZone;
    const date = dateAt(order.startsAt, zone);
    const contracts = await contractsFor(call, order, date);
    const tariff = await knownTariff(call, order.tariffId ?? (await usualTariffId(call, order, contracts, date)));
    if (tariff.id !== kept?.tariffId) usable(tariff, 'tariff', 'tariffId');
    if (!kept?.isSameService || tariff.id !== kept.tariffId) assertHasPrice(tariff, order, zone);
    const contract = contracts.find(({ tariffId }) => tariffId === tariff.id) ?? null;
    return { contract, customer, payers, tariffId: tariff.id, tariffName: tariff.name };
  }

  @Handles(harbourCharges.issuedInvoice)
  async issuedInvoice({ id }: Input<Issued>, { db }: Call): Promise<Output<Issued>> {
    const [charge] = await loadByIds(db, HarbourChargeEntity, [id]);
    const holdsIt =
      'record.number IS NOT NULL AND record.id IN (SELECT invoice_id FROM billed_sources WHERE source = ANY(:sources))';
    const invoice = await select(db, InvoiceEntity, holdsIt, { sources: charge?.sources ?? [] })
      .limit(1)
      .getOne();
    return { number: invoice?.number ?? null };
  }
}
