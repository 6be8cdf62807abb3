import { type EventOf, type LedgerAccount, type StockValueChange, stockValueFeed } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { Listens, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { underPeriodLock } from '../books/period-lock';
import { PostingEntity, rowsOfEntry } from '../books/posting.entity';
import { type CostPurpose, usualAccountsFor } from '../chart/usual-accounts';
import { keepDeliveries } from '../orders/deliveries';
import { restateOrders } from '../orders/restate-orders';

/** Where the value of stock comes from, or goes to. */
const OTHER_SIDE: Record<StockValueChange['kind'], LedgerAccount> = {
  opening: 'opening-balances',
  receipt: 'received-not-billed',
  'vendor-return': 'received-not-billed',
  issue: 'stock-used',
  'issue-return': 'stock-used',
  'transfer-out': 'stock-in-transit',
  'transfer-in': 'stock-in-transit',
  'transit-loss': 'stock-differences',
  adjustment: 'stock-differences',
  count: 'stock-differences',
  scrap: 'stock-differences',
  revaluation: 'price-differences',
};

type Heard = EventOf<typeof stockValueFeed>;

function postingsFor(change: StockValueChange, usualFor: (purpose: CostPurpose) => string | null): PostingEntity[] {
  const { id: entryId, kind, reversal, value, date, documentId, documentNumber, documentKey } = change;
  const { issueId, assetId, workOrderId, jobId, purchaseOrderId, vendorId, vendorName, category } = change.purpose;
  const heading = {
    documentId,
    documentNumber,
    documentKey,
    divisionId: change.divisionId,
    vesselAssetId: change.vesselAssetId,
    purchaseOrderId,
    partyId: vendorId,
    partyName: vendorName,
  };
  const cost =
    issueId && ({ costKind: 'parts', costId: issueId, description: 'Parts', assetId, workOrderId, jobId } as const);
  return rowsOfEntry({ ...heading, entryId, date, kind: `stock-${reversal ? 'reversal' : kind}` }, [
    { account: 'stock', chargedAccountId: usualFor({ category }), amount: value },
    {
      ...cost,
      account: OTHER_SIDE[kind],
      accountId: issueId && usualFor({ category, workOrderId }),
      amount: plain(decimal(value).negated()),
    },
  ]);
}

/** Inventory has held these to the period lock, so each is posted on its own day. */
async function postValueChanges(work: UnitOfWork, events: readonly Heard[]): Promise<void> {
  const { db } = work;
  const changes = new Map(events.flatMap(({ state }) => ('purpose' in state ? [[state.id, state] as const] : [])));
  const posted = await select(db, PostingEntity, { entryId: Any([...changes.keys()]) })
    .select('record.entryId', 'id')
    .getRawMany<{ id: string }>();
  for (const { id } of posted) changes.delete(id);
  const usualFor = await usualAccountsFor(
    work,
    [...changes.values()].map(({ purpose }) => purpose),
  );
  await writeRows(
    db,
    [...changes.values()].flatMap((change) => postingsFor(change, usualFor)),
  );
}

@Controller()
export class StockPostingsListener {
  @Listens({ name: 'stock', feed: stockValueFeed, touches: ['Books', 'VendorBill'] })
  async follow(events: Heard[], work: UnitOfWork): Promise<void> {
    await postValueChanges(work, events);
    await underPeriodLock(work, events, async (heard, lock) => {
      const orderIds = await keepDeliveries(work, heard);
      await restateOrders(work, lock, orderIds);
    });
  }
}
