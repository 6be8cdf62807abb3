import { type CriticalSpare, spareSupply } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  type Column,
  Empty,
  formatQuantity,
  Loaded,
  Muted,
  named,
  Page,
  Panel,
  Quantity,
  RowsTable,
  Subline,
  useRead,
} from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AskForButton } from '../../../shared/purchasing/ask-for';
import { Goods } from '../../../shared/purchasing/order-lines';
import { LEVELS_PATH } from './level-parts';

const quantityColumn = (header: string, of: (spare: CriticalSpare) => string, from?: 'md'): Column<CriticalSpare> => ({
  header,
  align: 'end',
  from,
  cell: (spare) => formatQuantity(of(spare)),
});

const columns: Column<CriticalSpare>[] = [
  {
    header: 'Spare',
    cell: (spare) => (
      <>
        <Goods {...spare} />
        {spare.successor && <Subline>Now {spare.successor.name}</Subline>}
      </>
    ),
  },
  quantityColumn('Aboard', ({ onHand }) => onHand),
  quantityColumn('Minimum', ({ minimum }) => minimum),
  quantityColumn('On order', ({ onOrder, inTransit }) => plain(sum([onOrder, inTransit])), 'md'),
  quantityColumn('Asked for', ({ requested }) => requested, 'md'),
  {
    header: 'To ask for',
    align: 'end',
    cell: ({ proposed, unitCode }) =>
      Number(proposed) > 0 ? <Quantity value={proposed} unit={unitCode} /> : <Muted>Coming</Muted>,
  },
];

function StorePanel({ short }: { short: CriticalSpare[] }): ReactElement {
  const { warehouseId, warehouseName } = short[0] as CriticalSpare;
  const lines = short
    .filter(({ proposed }) => Number(proposed) > 0)
    .map(({ successor, proposed: quantity, itemId, itemCode, itemName, unitCode }) => ({
      ...(successor
        ? { itemId: successor.id, itemCode: successor.code, itemName: successor.name }
        : { itemId, itemCode, itemName }),
      unitCode,
      quantity,
    }));
  const proposal = { warehouse: named(warehouseId, warehouseName), note: 'Critical spares below their minimum', lines };
  return (
    <Panel
      flush
      title={warehouseName}
      action={lines.length > 0 && <AskForButton proposal={proposal}>Ask for these</AskForButton>}
    >
      <RowsTable label={warehouseName} rows={short} columns={columns} />
    </Panel>
  );
}

/** Which critical spares are short, and has anyone asked for them? */
export function CriticalSparesPage(): ReactElement {
  const aboardId = useSearchParams()[0].get('aboardId') ?? undefined;
  return (
    <Page
      title="Critical spares"
      summary="Those that are below their minimum."
      back={{ to: LEVELS_PATH, label: 'Minimum and maximum' }}
    >
      <Loaded query={useRead(spareSupply.critical, { aboardId })}>
        {({ items, more }) => (
          <>
            {[...new Set(items.map(({ warehouseId }) => warehouseId))].map((id) => (
              <StorePanel key={id} short={items.filter(({ warehouseId }) => warehouseId === id)} />
            ))}
            {more && <Muted>More are short than these {items.length}. Open each vessel's from her readiness.</Muted>}
            {items.length === 0 && (
              <Empty icon={ShieldCheck} title="No critical spare is short">
                To have a spare watched, set its minimum in a vessel's store, and tick Critical spare.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
