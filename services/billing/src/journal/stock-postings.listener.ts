import { type EventOf, type LedgerAccount, type StockValueChange, stockValueFeed } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { Listens, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type PostingEntity, rowsOfEntry } from '../books/posting.entity';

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
};

function postingsFor(change: StockValueChange): PostingEntity[] {
  const { id: entryId, kind, reversal, value, date, documentId, documentNumber, documentPage } = change;
  const document = {
    documentId,
    documentNumber,
    documentPage,
    divisionId: change.divisionId,
    aboardId: change.aboardId,
  };
  return rowsOfEntry({ ...document, entryId, date, kind: `stock-${reversal ? 'reversal' : kind}` }, [
    { account: 'stock', amount: value },
    { account: OTHER_SIDE[kind], amount: plain(decimal(value).negated()) },
  ]);
}

@Controller()
export class StockPostingsListener {
  @Listens({ name: 'stock-values', feed: stockValueFeed, touches: ['Books'] })
  async follow(events: EventOf<typeof stockValueFeed>[], { db }: UnitOfWork): Promise<void> {
    const changes = new Map(events.map(({ state }) => [state.id, state]));
    const posted = await db.query<{ id: string }[]>('SELECT entry_id AS id FROM postings WHERE entry_id = ANY($1)', [
      [...changes.keys()],
    ]);
    for (const { id } of posted) changes.delete(id);
    await writeRows(db, [...changes.values()].flatMap(postingsFor));
  }
}
