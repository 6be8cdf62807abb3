import {
  type Input,
  type Invoice,
  type InvoiceDraft,
  invoices,
  MAX_LINES,
  type TaxTreatment,
} from '@fairlead/contracts';
import { assign, type Call, Handles, knownOnceFound, refused, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lookUpAsset, lookUpJob } from '../books/look-ups';
import { ownerFor } from '../books/reach';
import { assertChargeable } from '../chart/chart';
import { ContractEntity } from '../contracts/contract.entity';
import { knownCustomer } from '../customers/customer.entity';
import { readSettings } from '../settings/billing-settings.entity';
import { InvoiceEntity, InvoiceLineEntity } from './invoice.entity';
import { assertCan } from './invoice.lifecycle';
import { showInvoice } from './show-invoice';

type Changes = Input<typeof invoices.update>;
type Naming = Pick<InvoiceDraft, 'customerId' | 'contractId' | 'jobId' | 'assetId' | 'divisionId' | 'currency'>;

/** Whom and what an invoice is for, with the terms that follow from that. */
interface Subject {
  fields: Partial<InvoiceEntity>;
  termsDays: number;
  customerReference: string | null;
  treatment?: TaxTreatment;
}

async function lookUpSubject(naming: Naming, call: Call, edited?: InvoiceEntity): Promise<Subject> {
  const customer = await knownCustomer(call, naming.customerId);
  if (customer.id !== edited?.partyId) usable(customer, 'customer', 'customerId');
  const [job, asset] = await Promise.all([lookUpJob(call, naming.jobId), lookUpAsset(call, naming.assetId)]);
  const contractId = naming.contractId ?? job?.contractId;
  const contract = contractId
    ? await knownOnceFound(call.get(ContractEntity, contractId), 'contract', 'contractId')
    : null;

  for (const [field, record] of [['jobId', job] as const, ['contractId', contract] as const]) {
    // A harbour job's payer need not be the one who ordered it.
    if (!record || record.customerId === customer.id || edited?.billsHarbourJobs) continue;
    throw refused('other-customer', `${record.number} is not ${customer.name}'s. Choose one that is.`, field);
  }
  const currency = naming.currency ?? contract?.currency ?? customer.currency ?? call.caller.company.baseCurrency;
  if (contract && currency !== contract.currency) {
    throw refused('other-currency', `${contract.number} is billed in ${contract.currency}.`, 'currency');
  }

  const divisionId = naming.divisionId ?? contract?.divisionId ?? job?.divisionId ?? asset?.divisionId;
  return {
    fields: {
      ...(await ownerFor(call, { divisionId }, edited)),
      currency,
      partyId: customer.id,
      partyName: customer.name,
      contractId: contract?.id ?? null,
      contractNumber: contract?.number ?? null,
      jobId: job?.id ?? null,
      jobNumber: job?.number ?? null,
      assetId: asset?.id ?? null,
      assetName: asset?.name ?? null,
    },
    termsDays: contract?.paymentTermsDays ?? customer.paymentTermsDays ?? (await readSettings(call)).paymentTermsDays,
    customerReference: contract?.customerReference ?? null,
    treatment: contract ? { taxCategory: contract.taxCategory, taxExemption: contract.taxExemption } : undefined,
  };
}

function assertKeepsItsSource(invoice: InvoiceEntity, changes: Changes): void {
  const fixed = { ...invoice, customerId: invoice.partyId };
  for (const field of ['customerId', 'contractId', 'jobId', 'currency', 'pricesIncludeTax'] as const) {
    if (changes[field] === undefined || changes[field] === fixed[field]) continue;
    const detail = `This draft was worked out from ${invoice.contractNumber ?? 'a tariff'}. To change that, void it.`;
    throw refused('worked-out', detail, field);
  }
}

async function prepareEdit(changes: Changes, call: Call): Promise<Subject & { version: number }> {
  const invoice = await call.get(InvoiceEntity, changes.id);
  assertCan('edit', invoice);
  if (invoice.origin !== 'hand') assertKeepsItsSource(invoice, changes);
  const naming = assign<Naming>({ ...invoice, customerId: invoice.partyId }, changes);
  // The look-ups hold for this version only.
  return { ...(await lookUpSubject(naming, call, invoice)), version: changes.version ?? invoice.version };
}

function fill(work: UnitOfWork, invoice: InvoiceEntity, terms: Partial<InvoiceDraft>, subject: Subject): InvoiceEntity {
  const { date, dueOn, pricesIncludeTax, customerReference, taxCategory, taxExemption, note } = terms;
  assign(invoice, { ...subject.fields, pricesIncludeTax, customerReference, taxCategory, taxExemption, note });
  if (dueOn) assign(invoice, { dueOn, termsDays: null });
  else if (dueOn === null || invoice.termsDays !== null) invoice.termsDays = subject.termsDays;
  invoice.dateOn(work.dateUpToToday(date ?? invoice.date));

  const { currency, jobId, jobNumber, assetId, assetName } = invoice;
  const present = invoice.lines.filter(({ charge }) => charge === null);
  const typed = (terms.lines ?? present).map((line, at) =>
    assign((present[at] ?? new InvoiceLineEntity()).price(line, currency), { jobId, jobNumber, assetId, assetName }),
  );
  invoice.lines = [...invoice.lines.filter(({ charge }) => charge !== null), ...typed];
  if (invoice.lines.length === 0 || invoice.lines.length > MAX_LINES) {
    throw refused('line-count', `An invoice holds from 1 to ${MAX_LINES} lines.`, 'lines');
  }
  invoice.addUp();
  if (invoice.taxCategory && !invoice.hasUntaxedLines) {
    throw refused(
      'taxed-after-all',
      'This is the category of the lines at 0%, and every line bears tax.',
      'taxCategory',
    );
  }
  return invoice;
}

@Controller()
export class DraftingHandlers {
  @Handles(invoices.create, (draft, call) => lookUpSubject(draft, call))
  async create(draft: InvoiceDraft, work: UnitOfWork, subject: Subject): Promise<Invoice> {
    await assertChargeable(work, draft.lines);
    const { dueOn = null } = draft;
    const customerReference = draft.customerReference ?? subject.customerReference;
    const invoice = fill(work, new InvoiceEntity(), { ...draft, dueOn, customerReference }, subject);
    if (invoice.hasUntaxedLines && !draft.taxCategory && !draft.taxExemption) assign(invoice, { ...subject.treatment });
    return showInvoice(work, await work.save(invoice));
  }

  @Handles(invoices.update, prepareEdit)
  async update(changes: Changes, work: UnitOfWork, edit: Subject & { version: number }): Promise<Invoice> {
    await assertChargeable(work, changes.lines ?? []);
    const invoice = await work.lock(InvoiceEntity, { id: changes.id, version: edit.version });
    return showInvoice(work, await work.save(fill(work, invoice, changes, edit)));
  }
}
