import { Flex } from '@chakra-ui/react';
import { financialReports, inWords, type TaxRow } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DatesFilter,
  Empty,
  ExportMenu,
  formatQuantity,
  HubFigure,
  HubFigures,
  Money,
  Page,
  useList,
} from '@fairlead/web-kit';
import { Percent } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths, withFilters } from '../paths';

const columns: Column<TaxRow>[] = [
  { header: 'On', sort: 'side', cell: ({ side }) => inWords(side) },
  { header: 'Rate', sort: 'rate', align: 'end', cell: ({ rate }) => `${formatQuantity(rate)}%` },
  { header: 'Net', align: 'end', cell: ({ net }) => <Money amount={net} /> },
  { header: 'Tax', align: 'end', cell: ({ tax }) => <Money amount={tax} /> },
];

/** What goes on the tax return? */
export function TaxPage(): ReactElement {
  const list = useList(financialReports.taxSummary);
  const { from, to } = list.filters;
  const figures = [
    { field: 'charged', label: 'Charged', hint: 'On sales, less credit notes', account: 'tax-charged' },
    { field: 'paid', label: 'Paid', hint: "On vendors' bills, less credit notes", account: 'tax-paid' },
    { field: 'due', label: 'Due', hint: 'Charged less paid', account: undefined },
  ] as const;

  return (
    <Page title="Tax summary" summary="By the date of each document, at the rate that it was booked at.">
      <Flex gap="2" wrap="wrap" justify="space-between">
        <DatesFilter list={list} />
        <ExportMenu list={list} />
      </Flex>
      <HubFigures>
        {figures.map(({ field, account, ...figure }) => (
          <HubFigure
            key={field}
            {...figure}
            to={withFilters(paths.journal, { account, from, to })}
            query={list.query}
            show={({ totals }) => <Money amount={totals[field]} />}
          />
        ))}
      </HubFigures>
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={Percent} title="No tax yet">
            Issued invoices and booked bills are summed here for each rate.
          </Empty>
        }
      />
    </Page>
  );
}
