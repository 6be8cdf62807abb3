import { Heading, Stack } from '@chakra-ui/react';
import {
  billingRuns,
  billingSettings,
  financialReports,
  invoices,
  journal,
  pages,
  payments,
  vendorBills,
} from '@fairlead/contracts';
import {
  CountFigure,
  formatCount,
  HubFigure,
  HubFigures,
  ListPreview,
  Money,
  Page,
  useMay,
  useRead,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { InvoicesPreview } from '../../../shared/billing/invoice-columns';
import { paths } from '../../../shared/billing/paths';
import { NewInvoiceButtons } from '../invoices/invoices-page';
import { Receivables } from '../reports/ageing-bands';
import { billColumn } from '../vendor-bills/bill-columns';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack as="section" gap="2">
      <Heading as="h2" size="sm">
        {title}
      </Heading>
      <HubFigures>{children}</HubFigures>
    </Stack>
  );
}

function OverdueFigure(): ReactElement {
  return (
    <CountFigure
      label="Overdue"
      hint="Invoices past their due date"
      to={paths.invoices}
      list={invoices.list}
      filters={{ overdue: true }}
    />
  );
}

function Invoicing(): ReactElement {
  return (
    <Section title="Invoices">
      <CountFigure
        label="Drafts"
        hint="To check and issue"
        to={paths.invoices}
        list={invoices.list}
        filters={{ status: 'draft' }}
      />
      <CountFigure
        label="Open"
        hint="Issued, and not yet paid"
        to={paths.invoices}
        list={invoices.list}
        filters={{ open: true }}
      />
      <OverdueFigure />
    </Section>
  );
}

function Paying(): ReactElement {
  return (
    <Section title="Payments and bills">
      {useMay()('payment.read') && (
        <CountFigure
          label="Credit to apply"
          hint="Payments with money left"
          to={paths.payments}
          list={payments.list}
          filters={{ unapplied: true }}
        />
      )}
      <CountFigure
        label="To approve"
        hint="Bills with no order"
        to={paths.bills}
        list={vendorBills.list}
        filters={{ status: 'pending' }}
      />
      <CountFigure
        label="Held"
        hint="Bills that differ from their order"
        to={paths.bills}
        list={vendorBills.list}
        filters={{ status: 'held' }}
      />
      <CountFigure
        label="To pay"
        hint="Bills that are cleared"
        to={paths.bills}
        list={vendorBills.list}
        filters={{ payable: true, sort: 'dueOn' }}
      />
    </Section>
  );
}

function Automation(): ReactElement {
  const settings = useRead(billingSettings.get, {});
  return (
    <Section title="Automatic billing">
      <HubFigure
        label="Next run"
        hint="Contracts with charges due"
        to={paths.runs}
        query={useRead(billingRuns.preview, {})}
        show={({ items, more }) => `${items.length}${more ? '+' : ''}`}
      />
      <HubFigure
        label="Runs leave"
        hint="What happens to their invoices"
        to={pages.billingSettings}
        query={settings}
        show={({ runsIssue }) => (runsIssue ? 'Issued' : 'Drafts')}
      />
      <HubFigure
        label="Reminders"
        hint="Mailed when an invoice is overdue"
        to={pages.billingSettings}
        query={settings}
        show={({ remindersOn }) => (remindersOn ? 'On' : 'Off')}
      />
    </Section>
  );
}

function Reports(): ReactElement {
  const from = `${useToday().slice(0, 4)}-01-01`;
  return (
    <Section title="Financial reports">
      <HubFigure
        label="Revenue"
        hint="This year, before tax"
        to={withFilters(paths.revenue, { from })}
        query={useRead(financialReports.revenue, { from, limit: 1 })}
        show={({ totals }) => <Money amount={totals.revenue} />}
      />
      <HubFigure
        label="Payables"
        hint="Owed to vendors"
        to={paths.payables}
        query={useRead(financialReports.payableAgeing, { limit: 1 })}
        show={({ totals }) => <Money amount={totals.balance} />}
      />
      <HubFigure
        label="Tax"
        hint="This year, charged less paid"
        to={withFilters(paths.tax, { from })}
        query={useRead(financialReports.taxSummary, { from, limit: 1 })}
        show={({ totals }) => <Money amount={totals.due} />}
      />
      <HubFigure
        label="Journal"
        hint="Lines to export"
        to={`${paths.journal}?exported=false`}
        query={useRead(journal.lines, { exported: false, limit: 1 })}
        show={({ total }) => formatCount(total)}
      />
    </Section>
  );
}

/** What is owed to us, and what stands between the work and the cash? */
export function BillingHub(): ReactElement {
  const may = useMay();
  const seesInvoices = may('invoice.read');
  const seesBooks = may('finance.read');
  return (
    <Page title="Billing" actions={<NewInvoiceButtons />}>
      {seesBooks && <Receivables title="Accounts receivable" />}
      {seesInvoices && <Invoicing />}
      {may('vendor-bill.read') && <Paying />}
      {seesBooks && <Reports />}
      {seesBooks && seesInvoices && <Automation />}
      {seesInvoices && (
        <InvoicesPreview
          title="Longest overdue"
          filters={{ overdue: true, sort: 'dueOn' }}
          none="No invoice is overdue."
        />
      )}
      {may('vendor-bill.read') && (
        <ListPreview
          title="Held bills"
          list={vendorBills.list}
          filters={{ status: 'held' }}
          all={paths.bills}
          columns={Object.values(billColumn)}
          rowLink={({ id }) => pages.vendorBill(id)}
          none="No bill differs from its order."
        />
      )}
    </Page>
  );
}
