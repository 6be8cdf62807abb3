import { billableWork, type InvoiceOrigin, MAX_LINES, type SigningState } from '@fairlead/contracts';
import {
  assign,
  type Call,
  type Context,
  copiedNames,
  ignoreOutage,
  loadByIds,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { ContractEntity } from '../contracts/contract.entity';
import { knownCustomer } from '../customers/customer.entity';
import { billedBy, billedOf, markBilled } from '../earnings/billed-sources';
import { earnedLines, type InvoiceTerms } from '../earnings/earned-invoice';
import { signingNote } from '../earnings/signed-work';
import { InvoiceEntity } from '../invoices/invoice.entity';
import type { Priced } from '../pricing/earning';
import { readSettings } from '../settings/billing-settings.entity';
import { HarbourChargeEntity } from './harbour-charge.entity';
import { hasServed } from './price-job';
import { type Share, sharesOf } from './shares';

/** The jobs whose contract asks for a signature that they lack, each with the reason in words. */
export type Unsigned = ReadonlyMap<string, string>;

async function contractOf({ db }: Context, { contractId }: HarbourChargeEntity): Promise<ContractEntity | undefined> {
  return contractId ? (await loadByIds(db, ContractEntity, [contractId]))[0] : undefined;
}

type SigningStates = Partial<Record<string, SigningState>>;

function askForSigning(call: Call, charges: readonly HarbourChargeEntity[]): Promise<SigningStates> {
  return call.ask(billableWork.signingOfJobs, { ids: charges.map(({ id }) => id) });
}

/** A cancellation's fee needs no signature. The time of a boat that served before the cancellation does. */
export async function askWhichAreUnsigned(call: Call, charges: readonly HarbourChargeEntity[]): Promise<Unsigned> {
  const contracts = await loadByIds(call.db, ContractEntity, [
    ...new Set(charges.flatMap(({ contractId }) => contractId ?? [])),
  ]);
  const needing = charges.filter(
    ({ contractId, job }) =>
      job.boats.some(hasServed) &&
      contracts.some(({ id, signatureRequired }) => id === contractId && signatureRequired),
  );
  if (needing.length === 0) return new Map();
  const states = await askForSigning(call, needing);
  return new Map(
    needing.flatMap(({ id, number }) => signingNote(number, states[id] ?? 'unsigned', true).map((note) => [id, note])),
  );
}

/** For jobs that are billed with or without a signature. A warning is no reason to stop while marine is away. */
export async function askForDisputes(call: Call, charges: readonly HarbourChargeEntity[]): Promise<string[]> {
  if (charges.length === 0) return [];
  const states = await askForSigning(call, charges).catch(ignoreOutage);
  return charges.flatMap(({ id, number }) => signingNote(number, states?.[id] ?? 'unsigned', false));
}

export async function unbilledSharesOf(context: Context, charges: readonly HarbourChargeEntity[]): Promise<Share[]> {
  const shares = charges.flatMap(sharesOf).filter(({ charge, source }) => charge.sources.includes(source));
  const billed = await billedOf(
    context,
    shares.map(({ source }) => source),
  );
  return shares.filter(({ source }) => !billed.has(source));
}

/** Shares go on one invoice only if all of this is alike. */
function headOf({ payer, charge: { contractId, divisionId, price, taxRate } }: Share): string {
  return [payer.customerId, contractId, divisionId, price?.currency, contractId ? '' : taxRate].join();
}

/** Puts shares together as they can be invoiced. */
export function byInvoice(shares: readonly Share[]): [Share, ...Share[]][] {
  const invoices: [Share, ...Share[]][] = [];
  const open = new Map<string, [Share, ...Share[]]>();
  for (const share of shares) {
    const others = open.get(headOf(share));
    const hasRoom = others && [...others, share].flatMap(({ earning }) => earning.lines).length <= MAX_LINES;
    const invoice: [Share, ...Share[]] = hasRoom ? others : [share];
    if (hasRoom) invoice.push(share);
    else invoices.push(invoice);
    open.set(headOf(share), invoice);
  }
  return invoices;
}

function termsOf({ price, taxRate }: HarbourChargeEntity, contract?: ContractEntity): InvoiceTerms {
  return contract ?? { currency: price?.currency ?? '', taxRate, taxCategory: null, taxExemption: null };
}

/** Saves a draft for one payer. The contract's terms of payment, and its order number, are its own customer's. */
export async function draftShares(
  work: UnitOfWork,
  shares: readonly [Share, ...Share[]],
  { origin, date }: { origin: InvoiceOrigin; date: string },
): Promise<InvoiceEntity> {
  const [{ charge, payer }] = shares;
  const { divisionId } = charge;
  const customer = usable(await knownCustomer(work, payer.customerId), 'customer', 'id');
  const contract = await contractOf(work, charge);
  const own = contract?.customerId === customer.id ? contract : undefined;
  const terms = termsOf(charge, contract);
  const earnings = shares.map(({ earning }) => earning);
  const invoice = assign(new InvoiceEntity(), {
    ...earnedLines(terms, earnings),
    ...{
      origin,
      divisionId,
      currency: terms.currency,
      taxCategory: terms.taxCategory,
      taxExemption: terms.taxExemption,
    },
    ...{ partyId: customer.id, partyName: customer.name, contractId: contract?.id, contractNumber: contract?.number },
    divisionName: (await copiedNames(work, [divisionId])).get(divisionId)?.name ?? null,
    customerReference: (shares.length === 1 ? charge.job.order.customerReference : null) ?? own?.customerReference,
    termsDays: own?.paymentTermsDays ?? customer.paymentTermsDays ?? (await readSettings(work)).paymentTermsDays,
  });
  invoice.dateOn(date);
  await markBilled(work, await work.save(invoice.addUp()), earnings);
  return invoice;
}

export function chargesOn({ db }: Context, { lines }: InvoiceEntity): Promise<HarbourChargeEntity[]> {
  const jobIds = new Set(lines.flatMap(({ charge, jobId }) => (charge === 'tariff' && jobId) || []));
  return loadByIds(db, HarbourChargeEntity, [...jobIds]);
}

/** What the shares on a draft come to now. One that has gone to another payer or contract has left it. */
export async function repriceShares(
  context: Context,
  draft: InvoiceEntity,
  unsigned: Unsigned,
  disputes: readonly string[],
): Promise<Priced & { terms: InvoiceTerms }> {
  const [held, charges] = [await billedBy(context, draft), await chargesOn(context, draft)];
  const shares = charges
    .filter(
      ({ id, contractId, price }) =>
        contractId === draft.contractId && price?.currency === draft.currency && !unsigned.has(id),
    )
    .sort((a, b) => `${a.endedOn} ${a.number}`.localeCompare(`${b.endedOn} ${b.number}`))
    .flatMap(sharesOf)
    .filter(({ source }) => held.has(source));
  const charge = shares[0]?.charge;
  return {
    terms: charge ? termsOf(charge, await contractOf(context, charge)) : { ...draft, taxRate: '0' },
    earnings: shares.map(({ earning }) => earning),
    gaps: [...charges.flatMap(({ id, obstacle }) => obstacle ?? unsigned.get(id) ?? []), ...disputes],
  };
}
