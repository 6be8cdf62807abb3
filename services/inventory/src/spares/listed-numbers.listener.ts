import { type EventOf, partListFeed } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ItemEntity } from '../items/item.entity';

/** An engineer searches by the number in the machine's parts book, which the item itself may not have. */
@Controller()
export class ListedNumbersListener {
  @Listens({ name: 'listed-numbers', feed: partListFeed, touches: ['Item'] })
  async follow(events: EventOf<typeof partListFeed>[], work: UnitOfWork): Promise<void> {
    const lists = new Map(
      events.flatMap(({ record, state: { ownParts, parts = ownParts } }) =>
        parts ? [[record.id, parts.filter(({ makerNumber }) => makerNumber)] as const] : [],
      ),
    );
    const items = await work.lockAll(ItemEntity, 'record.id = ANY(:itemIds) OR record.listed_numbers ?| :listIds', {
      itemIds: [...lists.values()].flat().map(({ itemId }) => itemId),
      listIds: [...lists.keys()],
    });
    for (const item of items) {
      for (const [listId, parts] of lists) {
        const numbers = parts.flatMap(({ itemId, makerNumber }) =>
          itemId === item.id && makerNumber ? makerNumber : [],
        );
        if (numbers.length > 0 || listId in item.listedNumbers) item.setListedNumbers(listId, numbers);
      }
    }
    await work.saveAll(items);
  }
}
