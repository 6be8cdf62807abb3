import { BOARD_DAYS, lackingFor, riskReports } from '@fairlead/contracts';
import { Money, NoRows, Panel, RecordLink, RowsTable, useProfile, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { riskColumns } from '../../shared/jobs/risk-columns';
import { CardBody } from './use-auto-retry';

const SHOWN = 4;

const { revenue } = riskReports;

/** The causes to act on first, under the total of them all. */
export function RiskCard(): ReactNode {
  const maySee = !lackingFor(revenue, useProfile());
  const query = useRead(revenue, maySee ? { limit: SHOWN } : undefined);
  const totals = query.problem ? undefined : query.data?.totals;
  if (!maySee) return null;
  return (
    <Panel
      flush
      title="Revenue at risk"
      action={
        totals && (
          <RecordLink to={revenue.report.page}>
            <Money amount={totals.amount} /> in {BOARD_DAYS} days
          </RecordLink>
        )
      }
    >
      <CardBody query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoRows>Every vessel would be ready for her booked days.</NoRows>
          ) : (
            <RowsTable label="Revenue at risk" rows={items} columns={riskColumns} />
          )
        }
      </CardBody>
    </Panel>
  );
}
