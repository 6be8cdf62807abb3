import { type EventOf, type LedgerAccount, type StockValueChange, stockValueFeed } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { postEntry, PostingEntity } from '../books/posting.entity';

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

@Controller()
export class StockPostingsListener {
  @Listens({ name: 'stock-values', feed: stockValueFeed, touches: ['Books'] })
  async follow(events: EventOf<typeof stockValueFeed>[], work: UnitOfWork): Promise<void> {
    for (const { state } of events) {
      const { id: entryId, kind, reversal, value, date, documentId, documentNumber, documentPage, divisionId } = state;
      if (await work.db.existsBy(PostingEntity, { entryId })) continue;

      const document = { documentId, documentNumber, documentPage, divisionId };
      await postEntry(
        work,
        { ...document, aboardId: state.aboardId, entryId, date, kind: `stock-${reversal ? 'reversal' : kind}` },
        [
          { account: 'stock', amount: value },
          { account: OTHER_SIDE[kind], amount: plain(decimal(value).negated()) },
        ],
      );
    }
  }
}
