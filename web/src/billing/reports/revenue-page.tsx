import { Button, HStack } from '@chakra-ui/react';
import { financialReports, inWords } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DatesFilter,
  Empty,
  Gauge,
  ListBar,
  Money,
  Page,
  RecordLink,
  type RowOf,
  useList,
} from '@fairlead/web-kit';
import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths, withFilters } from '../paths';

const GROUPINGS = ['customer', 'contract', 'vessel'] as const;

const INVOICE_FILTERS = {
  customer: 'customerId',
  contract: 'contractId',
  vessel: 'assetId',
};

/** Where does the money come from? */
export function RevenuePage(): ReactElement {
  const list = useList(financialReports.revenue);
  const { from, to } = list.filters;
  const by = GROUPINGS.find((each) => each === list.filters.by) ?? 'customer';
  const total = list.query.data?.totals.revenue ?? '0';

  const columns: Column<RowOf<typeof financialReports.revenue>>[] = [
    {
      header: inWords(by),
      sort: 'name',
      cell: ({ recordId, name }) =>
        recordId ? (
          <RecordLink quiet to={withFilters(paths.invoices, { [INVOICE_FILTERS[by]]: recordId, from, to })}>
            {name}
          </RecordLink>
        ) : (
          name
        ),
    },
    {
      header: 'Share',
      from: 'sm',
      cell: ({ revenue }) => {
        const share = Number(total) > 0 ? Math.max((100 * Number(revenue)) / Number(total), 0) : 0;
        return <Gauge share={share} label={`${Math.round(share)}%`} />;
      },
    },
    { header: 'Revenue', sort: 'revenue', align: 'end', cell: ({ revenue }) => <Money amount={revenue} /> },
  ];

  return (
    <Page
      title="Revenue"
      summary="Invoiced before tax, less credit notes."
      actions={
        <HStack gap="0.5" role="group" aria-label="Sum by">
          {GROUPINGS.map((each) => (
            <Button
              key={each}
              variant="ghost"
              aria-pressed={each === by}
              _pressed={{ bg: 'bg.muted', color: 'fg' }}
              onClick={() => list.set({ by: each })}
            >
              By {each}
            </Button>
          ))}
        </HStack>
      }
    >
      <ListBar list={list} searchLabel={`Search ${by}`}>
        <DatesFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        totals={
          <strong>
            Total <Money amount={total} />
          </strong>
        }
        empty={
          <Empty icon={TrendingUp} title="No revenue yet">
            An invoice counts from the day that it is dated, once it is issued.
          </Empty>
        }
      />
    </Page>
  );
}
