import {
  type Input,
  type Page,
  pageOfDocument,
  type StockReversal,
  type StockReversalRow,
  stockReversals,
} from '@fairlead/contracts';
import { type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { ReversalEntity } from './reversal.entity';

function withPostingPage<Shown extends Pick<ReversalEntity, 'postingKey'>>(
  reversal: Shown,
): Shown & { postingPage: string } {
  return { ...reversal, postingPage: pageOfDocument(reversal.postingKey) };
}

@Controller()
export class ReversalQueries {
  @Handles(stockReversals.list)
  async list(input: Input<typeof stockReversals.list>, call: Call): Promise<Page<StockReversalRow>> {
    const query = call.db.createQueryBuilder(ReversalEntity, 'document');
    const page = await listPosted(call, query, input, ['document.posting_number']);
    return { ...page, items: page.items.map(withPostingPage) };
  }

  @Handles(stockReversals.get)
  async get({ id }: Input<typeof stockReversals.get>, call: Call): Promise<StockReversal> {
    return withPostingPage(showPosted(await call.get(ReversalEntity, id), call.caller));
  }
}
