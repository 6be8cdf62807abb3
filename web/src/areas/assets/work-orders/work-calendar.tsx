import { Badge, Span } from '@chakra-ui/react';
import { MAX_PAGE_SIZE, pages, type WorkOrderRow, workOrders } from '@fairlead/contracts';
import { daysAround, type Filters, MonthPanel, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

function lookOf({ overdue, status }: WorkOrderRow): { palette: string; prefix: string } {
  if (overdue) return { palette: 'red', prefix: 'Overdue: ' };
  return status === 'completed' ? { palette: 'green', prefix: 'Done: ' } : { palette: 'sea', prefix: '' };
}

function Chip({ order }: { order: WorkOrderRow }): ReactElement {
  const { palette, prefix } = lookOf(order);
  const words = `${prefix}${order.title}, ${order.assetName}`;
  return (
    <Badge asChild colorPalette={palette} minH="6" title={words}>
      <Link to={pages.workOrder(order.id)}>
        <Span truncate>{words}</Span>
      </Link>
    </Badge>
  );
}

export function WorkCalendar({ month, filters }: { month: string; filters: Filters }): ReactElement {
  const days = daysAround(month);
  const query = useRead(workOrders.list, { ...filters, from: days[0], to: days.at(-1), limit: MAX_PAGE_SIZE });
  return (
    <MonthPanel
      month={month}
      path={`${pages.workOrders}/calendar`}
      query={query}
      none="No work is planned in this month."
      entriesOn={(orders, day) =>
        orders
          .filter(({ plannedOn, status }) => plannedOn === day && status !== 'cancelled')
          .map((order) => <Chip key={order.id} order={order} />)
      }
    />
  );
}
