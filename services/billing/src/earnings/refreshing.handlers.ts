import { BOOKS, type DraftChanges, type Input, type Invoice, invoices, MAX_LINES } from '@fairlead/contracts';
import { assign, type Call, Handles, Intent, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { lockHarbourBilling } from '../harbour/harbour-charge.entity';
import { InvoiceEntity, settleLogClaim } from '../invoices/invoice.entity';
import { assertCan, assertNoClaimPending } from '../invoices/invoice.lifecycle';
import { showInvoice } from '../invoices/show-invoice';
import { markBilled, markUnbilled } from './billed-sources';
import { earnedLines } from './earned-invoice';
import { askForCurrentTerms, changesTo, type CurrentTerms, reprice } from './repricing';

type Refreshing = Input<typeof invoices.refresh>;

/** It is priced under the lock that it was drafted under. */
async function rework(work: UnitOfWork, input: Refreshing, read: InvoiceEntity, present: CurrentTerms): Promise<void> {
  await (read.billsHarbourJobs ? lockHarbourBilling(work) : work.lock(ContractEntity, { id: read.contractId ?? '' }));
  const draft = await work.lock(InvoiceEntity, input);
  assertCan('refresh', draft);
  assertNoClaimPending(draft);

  const { earnings, terms } = await reprice(work, draft, present);
  const earned = earnedLines(terms, earnings);
  const lines = [...earned.lines, ...draft.lines.filter(({ charge }) => charge === null)];
  if (lines.length === 0) throw refused('nothing-to-bill', 'Nothing that this draft held is left to bill. Void it.');
  if (lines.length > MAX_LINES) {
    throw refused('too-many-lines', `That makes over ${MAX_LINES} lines. Void this draft, and bill in two parts.`);
  }

  const losesLogs = earned.logs.length < draft.logs.length;
  const taxedAsBefore = draft.lines.every(({ charge, taxRate }) => !charge || taxRate === terms.taxRate);
  if (!taxedAsBefore) assign(draft, { taxCategory: terms.taxCategory, taxExemption: terms.taxExemption });
  assign(draft, { ...earned, lines }).addUp();
  await markUnbilled(work, draft);
  await markBilled(work, draft, earnings);
  if (losesLogs) draft.claim = 'freeing';
  await work.save(draft, 'refreshed');
}

async function reworkAndFree(input: Refreshing, call: Call): Promise<Intent> {
  const draft = await call.get(InvoiceEntity, input.id);
  assertCan('refresh', draft);
  if (draft.origin === 'hand') throw refused('typed-by-hand', 'This draft was typed, so there is nothing to work out.');
  const present = await askForCurrentTerms(call, draft, call.today);
  return call.commit(BOOKS, async (work) => {
    await rework(work, input, draft, present);
    return new Intent(settleLogClaim, { id: draft.id }, { standsAlone: true });
  });
}

@Controller()
export class RefreshingHandlers {
  @Handles(invoices.changes)
  async changes({ id }: Input<typeof invoices.changes>, call: Call): Promise<DraftChanges> {
    const draft = await call.get(InvoiceEntity, id);
    return changesTo(call, draft, await askForCurrentTerms(call, draft, call.today));
  }

  @Handles(invoices.refresh, reworkAndFree)
  async refresh({ id }: Refreshing, work: UnitOfWork): Promise<Invoice> {
    return showInvoice(work, await work.get(InvoiceEntity, id));
  }
}
