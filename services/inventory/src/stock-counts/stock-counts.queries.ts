import {
  type Input,
  type Page,
  type Sheet,
  sheetContentTypes,
  type StockCount,
  type StockCountRow,
  stockCounts,
  type StoredFile,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { countLifecycle } from '@fairlead/rules';
import {
  type Call,
  type Context,
  filter,
  Handles,
  paginate,
  search,
  ServiceRuntime,
  withinReach,
  writeSheet,
} from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { takeBookQuantities } from './book-quantities';
import { StockCountEntity } from './stock-count.entity';

const SHEET_COLUMNS: Sheet['columns'] = [
  { header: 'Item', field: 'itemCode' },
  { header: 'Name', field: 'itemName' },
  { header: 'Lot or serial', field: 'lotNumber' },
  { header: 'Unit', field: 'unitCode' },
  { header: 'Counted', field: 'countedQuantity', type: 'number' },
];

@Controller()
export class StockCountQueries {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Handles(stockCounts.list)
  list(input: Input<typeof stockCounts.list>, call: Call): Promise<Page<StockCountRow>> {
    const query = call.db.createQueryBuilder(StockCountEntity, 'sheet');
    withinReach(query, call.caller, 'sheet');
    search(query, input.q, ['sheet.number', 'sheet.note', 'sheet.warehouse_name']);
    filter(query, { 'sheet.warehouse_id = :value': input.warehouseId, 'sheet.status = :value': input.status });
    return paginate(call, query, input, {
      sorts: { date: 'sheet.date', number: 'sheet.number' },
      toRow: (count) => ({ ...count, actions: countLifecycle.actionsFor(count, call.caller) }),
    });
  }

  @Handles(stockCounts.get)
  async get({ id }: Input<typeof stockCounts.get>, call: Call): Promise<StockCount> {
    return showCount(await call.get(StockCountEntity, id), call);
  }

  @Handles(stockCounts.sheet)
  async sheet({ id, format }: Input<typeof stockCounts.sheet>, call: Call): Promise<StoredFile> {
    const { number, lines } = await call.get(StockCountEntity, id);
    const rows = lines.map(({ itemCode, itemName, lotNumber, unitCode, countedQuantity }) => {
      return { itemCode, itemName, lotNumber, unitCode, countedQuantity };
    });
    const file = writeSheet({ name: 'count', columns: SHEET_COLUMNS }, format, [rows]);
    return {
      key: await this.runtime.files.put('temporary', file),
      name: `${number}.${format}`,
      contentType: sheetContentTypes[format],
      temporary: true,
    };
  }
}

export async function showCount(count: StockCountEntity, context: Context): Promise<StockCount> {
  if (count.status === 'open') await takeBookQuantities(context, count);
  const lines = count.lines.map((line) => {
    const { countedQuantity, bookQuantity } = line;
    return {
      ...line,
      difference: countedQuantity && bookQuantity && plain(decimal(countedQuantity).minus(bookQuantity)),
    };
  });
  return { ...count, lines, actions: countLifecycle.actionsFor(count, context.caller) };
}
