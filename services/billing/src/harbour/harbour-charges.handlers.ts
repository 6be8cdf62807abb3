import {
  type HarbourCharge,
  harbourCharges,
  holds,
  type Input,
  MAX_LISTED_SHARES,
  type Output,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { type Call, type Context, Handles, loadByIds, notFound, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CustomerEntity } from '../customers/customer.entity';
import { catchUpOnHarbourJobs, type HarbourChargeEntity, lockHarbourBilling } from './harbour-charge.entity';
import { askWhichAreUnsigned, draftShares, unbilledSharesOf, type Unsigned } from './share-invoices';
import { chargesInReach, type Share, sharesOf, withUnbilledShares } from './shares';

type Charges = typeof harbourCharges;

interface Holder {
  source: string;
  invoiceId: string;
  invoiceNumber: string | null;
  /** The net of the invoice's lines for this job. */
  billed: string;
}

/** A tap from a boat with no link is always written down, so it can change a price that has been invoiced. */
function outdatedInvoice(shares: readonly Share[], holders: readonly Holder[]): string | null {
  const outdated = holders.find(
    ({ source, invoiceNumber, billed }) =>
      invoiceNumber && shares.some((share) => share.source === source && !decimal(share.net).equals(billed)),
  );
  if (!outdated) return null;
  return `Its times have changed since ${outdated.invoiceNumber} was issued. Credit its lines there, or void it, and invoice the job again.`;
}

async function chargeOf(context: Context, id: string): Promise<HarbourChargeEntity> {
  const charge = await chargesInReach(context).andWhere('record.id = :id', { id }).getOne();
  if (!charge) throw notFound();
  return charge;
}

async function askAbout({ id }: { id: string }, call: Call): Promise<Unsigned> {
  await catchUpOnHarbourJobs(call);
  const charge = await chargeOf(call, id);
  return askWhichAreUnsigned(call, charge.endedOn ? [charge] : []);
}

@Controller()
export class HarbourChargeHandlers {
  @Handles(harbourCharges.ofJob)
  async ofJob({ id }: Input<Charges['ofJob']>, call: Call): Promise<HarbourCharge> {
    const unsigned = await askAbout({ id }, call);
    const charge = await chargeOf(call, id);
    const holders = await call.db.query<Holder[]>(
      `SELECT source, id AS "invoiceId", number AS "invoiceNumber", (
        SELECT coalesce(sum(line.net), 0) FROM invoice_lines line
        WHERE line.document_id = invoices.id AND line.job_id = $2 AND line.charge = 'tariff'
      ) AS billed
      FROM billed_sources JOIN invoices ON id = invoice_id WHERE source = ANY($1)`,
      [charge.sources, id],
    );
    const shares = sharesOf(charge).map(({ payer, source, net }) => {
      const { invoiceId = null, invoiceNumber = null } = holders.find((holder) => holder.source === source) ?? {};
      return { ...payer, net, invoiceId, invoiceNumber };
    });
    const obstacle = charge.obstacle ?? outdatedInvoice(sharesOf(charge), holders) ?? unsigned.get(id) ?? null;
    const verbs = [
      ...(!obstacle && holders.length < charge.sources.length ? ['invoice'] : []),
      ...(charge.endedOn && !holders.some(({ invoiceNumber }) => invoiceNumber) ? ['price-again'] : []),
    ];
    const actions = holds(call.caller, 'invoice.write') ? verbs : [];
    return { price: charge.price, obstacle, shares: charge.price ? shares : [], actions };
  }

  @Handles(harbourCharges.unbilled)
  async unbilled(_input: object, call: Call): Promise<Output<Charges['unbilled']>> {
    await catchUpOnHarbourJobs(call);
    const charges = await withUnbilledShares(chargesInReach(call))
      .limit(MAX_LISTED_SHARES + 1)
      .getMany();
    const [shares, unsigned] = [await unbilledSharesOf(call, charges), await askWhichAreUnsigned(call, charges)];
    const payers = await loadByIds(call.db, CustomerEntity, [...new Set(shares.map(({ payer }) => payer.customerId))]);
    const items = shares.slice(0, MAX_LISTED_SHARES).map(({ charge, payer, source, net }) => {
      const { name, active, invoicedWeekly } = payers.find(({ id }) => id === payer.customerId) as CustomerEntity;
      return {
        ...{ ...payer, id: source, customerName: name, weekly: invoicedWeekly },
        ...{ jobId: charge.id, jobNumber: charge.number, shipName: charge.job.order.shipName },
        ...{ endedOn: charge.endedOn ?? '', currency: charge.price?.currency ?? null, net: charge.price && net },
        obstacle: charge.obstacle ?? unsigned.get(charge.id) ?? (active ? null : `${name} is deactivated.`),
      };
    });
    return { items, more: shares.length > items.length };
  }

  @Handles(harbourCharges.invoice, askAbout)
  async invoice(
    { id }: Input<Charges['invoice']>,
    work: UnitOfWork,
    unsigned: Unsigned,
  ): Promise<Output<Charges['invoice']>> {
    await lockHarbourBilling(work);
    const charge = await chargeOf(work, id);
    if (!charge.endedOn) throw refused('job-not-ended', `${charge.number} has not ended, so it has no price yet.`);
    const obstacle = charge.obstacle ?? unsigned.get(id);
    if (obstacle) throw refused(charge.obstacle ? 'not-priced' : 'not-signed', obstacle);
    const shares = await unbilledSharesOf(work, [charge]);
    if (shares.length === 0) throw refused('nothing-to-bill', `Nothing on ${charge.number} is left to bill.`);
    const invoiceIds = [];
    for (const share of shares)
      invoiceIds.push((await draftShares(work, [share], { origin: 'work', date: work.today })).id);
    return { invoiceIds };
  }
}
