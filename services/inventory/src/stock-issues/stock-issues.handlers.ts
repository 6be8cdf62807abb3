import { type Input, type Page, type StockDocument, type StockDocumentRow, stockIssues } from '@fairlead/contracts';
import { type Call, Handles, known, lookUpDivision, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { IssueLineEntity, StockIssueEntity } from './stock-issue.entity';

@Controller()
export class StockIssueHandlers {
  /** A deactivated item or warehouse can still be issued from, so that its stock can be run down. */
  @Handles(stockIssues.post, lookUpDivision)
  async post(input: Input<typeof stockIssues.post>, work: UnitOfWork): Promise<StockDocument> {
    const warehouse = await warehouseInReach(work, input.warehouseId);
    const issue = new StockIssueEntity().begin(work, { ...input, warehouse });

    const items = await itemsOn(work, input.lines);
    const lines = input.lines.map(({ itemId, quantity }, index) =>
      new IssueLineEntity().of(quantity, known(items.get(itemId), 'item', `lines.${index}.itemId`)),
    );

    const ledger = await Ledger.lockFor(work, issue, lines);
    lines.forEach((line, index) => ledger.takeOut(issue, line, `lines.${index}.quantity`));
    return showPosted(await ledger.post(issue));
  }

  @Handles(stockIssues.list)
  list(input: Input<typeof stockIssues.list>, call: Call): Promise<Page<StockDocumentRow>> {
    return listPosted(call, call.db.createQueryBuilder(StockIssueEntity, 'document'), input);
  }

  @Handles(stockIssues.get)
  async get({ id }: Input<typeof stockIssues.get>, call: Call): Promise<StockDocument> {
    return showPosted(await call.get(StockIssueEntity, id));
  }
}
