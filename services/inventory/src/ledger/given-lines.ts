import type { OutgoingLine } from '@fairlead/contracts';
import { type Context, type EntityClass, known } from '@fairlead/service-kit';
import { itemsOn } from '../items/item.entity';
import type { StockLineEntity } from './stock-document.entity';

/** The lines of a posting as a user gave them, checked and in stock units. A deactivated item may be among them. */
export async function linesFrom<Line extends StockLineEntity>(
  context: Context,
  entity: EntityClass<Line>,
  given: readonly OutgoingLine[],
): Promise<Line[]> {
  const items = await itemsOn(context, given);
  return given.map((line, index) => {
    const item = known(items.get(line.itemId), 'item', `lines.${index}.itemId`);
    return new entity().from(line, item, `lines.${index}.quantity`);
  });
}
