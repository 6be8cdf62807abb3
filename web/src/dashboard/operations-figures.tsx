import { alarms, expiries, invoices, jobLogs, pages, workOrders } from '@fairlead/contracts';
import { CountFigure, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { paths } from '../billing/paths';
import { ALARMS_PATH } from '../telemetry/parts';

/** What is late or waiting beyond purchasing and the stores, for whoever may see it. */
export function OperationsFigures(): ReactElement {
  const may = useMay();
  return (
    <>
      {may('work-order.read') && (
        <CountFigure
          label="Overdue work"
          hint="Work orders past their day"
          to={`${pages.workOrders}?overdue=true`}
          list={workOrders.list}
          filters={{ overdue: true }}
        />
      )}
      {may('telemetry.read') && (
        <CountFigure
          label="Open alarms"
          hint="Raised, and not yet cleared"
          to={`${ALARMS_PATH}?open=true`}
          list={alarms.list}
          filters={{ open: true }}
        />
      )}
      <CountFigure
        label="Expired"
        hint="Papers and cover to renew"
        to={`${pages.expiryCalendar}?overdue=true`}
        list={expiries.list}
        filters={{ overdue: true }}
      />
      {may('job-log.read') && may('invoice.read') && (
        <CountFigure
          label="Logs to bill"
          hint="Approved, and on no invoice"
          to={`${pages.jobLogs}?unbilled=true`}
          list={jobLogs.list}
          filters={{ unbilled: true }}
        />
      )}
      {may('invoice.read') && (
        <CountFigure
          label="Overdue invoices"
          hint="Past their due date"
          to={`${paths.invoices}?overdue=true`}
          list={invoices.list}
          filters={{ overdue: true }}
        />
      )}
    </>
  );
}
