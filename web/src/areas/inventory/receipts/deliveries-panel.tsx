import { pages, purchaseOrders, type Vessel } from '@fairlead/contracts';
import { formatDay, Loaded, NoRows, Panel, RecordLink, Status, useMay, useReadAll, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { TodayRow } from '../../../shared/routing/today-rows';

const PATH = '/dashboard/inventory/create-grn';
const SHOWN = 5;

/** What is coming aboard? */
export function DeliveriesPanel({ vessel: { assetId } }: { vessel: Vessel }): ReactElement {
  const today = useToday();
  const mayReceive = useMay()('goods-receipt.post');
  const query = useReadAll(purchaseOrders.list, { aboardId: assetId, receivable: true });
  const orders = query.currentData?.items.toSorted((a, b) => (a.dueOn ?? '9').localeCompare(b.dueOn ?? '9')) ?? [];
  return (
    <Panel
      flush
      title="Deliveries expected"
      action={orders.length > SHOWN && <RecordLink to={PATH}>See all {orders.length}</RecordLink>}
    >
      <Loaded query={query}>
        {() =>
          orders.length === 0 ? (
            <NoRows>Nothing is on its way.</NoRows>
          ) : (
            orders
              .slice(0, SHOWN)
              .map(({ id, number, vendorName, dueOn }) => (
                <TodayRow
                  key={id}
                  id={id}
                  title={vendorName}
                  detail={dueOn ? `${number}, expected ${formatDay(dueOn)}` : number}
                  status={dueOn && dueOn < today && <Status tone="waiting">Late</Status>}
                  to={mayReceive ? `${PATH}?order=${id}` : pages.purchaseOrder(id)}
                />
              ))
          )
        }
      </Loaded>
    </Panel>
  );
}
