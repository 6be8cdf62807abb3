import {
  pages,
  type ScrapLine,
  type ScrapRequest,
  type ScrapRow,
  scrapRequests,
  type ScrapStatus as State,
} from '@fairlead/contracts';
import {
  AverageCost,
  type Column,
  Day,
  Facts,
  linkTo,
  Money,
  Panel,
  RowsTable,
  Status,
  Sums,
  type Tone,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { DecisionButtons } from '../../../shared/approvals/decision-buttons';
import { itemColumn, quantityColumn } from '../../../shared/inventory/stock-columns';

export const SCRAP_PATH = '/dashboard/inventory/scrap-management';

const STATES: Record<State, [Tone, string]> = {
  pending: ['waiting', 'Waiting for approval'],
  approved: ['moving', 'To dispose of'],
  disposed: ['good', 'Disposed of'],
  rejected: ['bad', 'Rejected'],
  withdrawn: ['neutral', 'Withdrawn'],
  reversed: ['neutral', 'Brought back'],
};

export function ScrapStatus({ status, waitingOn }: Pick<ScrapRow, 'status' | 'waitingOn'>): ReactElement {
  const [tone, label] = STATES[status];
  return <Status tone={tone}>{waitingOn ? `Waiting on ${waitingOn}` : label}</Status>;
}

export function ScrapFacts({ request }: { request: ScrapRequest }): ReactElement {
  const { date, raisedBy, reason, disposedOn, disposalMethodName } = request;
  return (
    <Panel>
      <Facts
        facts={{
          Warehouse: linkTo(pages.warehouse, request.warehouseId, request.warehouseName),
          Division: linkTo(pages.division, request.divisionId, request.divisionName),
          Date: <Day date={date} />,
          'Raised by': raisedBy.name,
          'Proposed method': !disposedOn && disposalMethodName,
        }}
        notes={{ Reason: reason }}
      />
    </Panel>
  );
}

const lineColumns: Column<ScrapLine>[] = [
  itemColumn,
  quantityColumn,
  { header: 'Unit cost', align: 'end', from: 'md', cell: ({ unitCost }) => <AverageCost amount={unitCost} /> },
  { header: 'Value', align: 'end', cell: ({ value }) => <Money amount={value} /> },
];

export function ScrapLines({ request: { lines, value, writeOff } }: { request: ScrapRequest }): ReactElement {
  return (
    <Panel flush>
      <RowsTable label="Lines" rows={lines} columns={lineColumns} />
      <Sums sums={{ [writeOff ? 'Written off' : 'Book value']: <Money amount={value} /> }} />
    </Panel>
  );
}

export function ScrapDecision({ request, onDone }: { request: ScrapRequest; onDone?: () => void }): ReactElement {
  return (
    <DecisionButtons
      operations={scrapRequests}
      document={request}
      consequence="The stock that it holds is free to be issued again."
      onDone={onDone}
    />
  );
}
