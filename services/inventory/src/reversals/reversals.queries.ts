import { type Input, type Page, type StockReversal, type StockReversalRow, stockReversals } from '@fairlead/contracts';
import { type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { ReversalEntity } from './reversal.entity';

@Controller()
export class ReversalQueries {
  @Handles(stockReversals.list)
  list(input: Input<typeof stockReversals.list>, call: Call): Promise<Page<StockReversalRow>> {
    return listPosted(call, call.db.createQueryBuilder(ReversalEntity, 'document'), input, ['document.posting_number']);
  }

  @Handles(stockReversals.get)
  async get({ id }: Input<typeof stockReversals.get>, call: Call): Promise<StockReversal> {
    return showPosted(await call.get(ReversalEntity, id), call.caller);
  }
}
