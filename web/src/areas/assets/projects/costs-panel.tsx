import { Box, Flex, Span, Stack } from '@chakra-ui/react';
import { costKinds, type CostRow, type ProjectCosts, projects } from '@fairlead/contracts';
import { type Column, Day, Facts, Loaded, Money, Panel, RowsTable, Subline, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { shades } from '../../../shared/reports/figures';

const costColumns: Column<CostRow>[] = [
  {
    header: 'Document',
    cell: ({ documentNumber, description, vendorName }) => (
      <>
        {documentNumber}
        <Subline>{[description, vendorName].filter(Boolean).join(', ')}</Subline>
      </>
    ),
  },
  { header: 'Kind', from: 'md', cell: ({ kind }) => costKinds[kind] },
  { header: 'Date', from: 'sm', cell: ({ date }) => <Day date={date} /> },
  { header: 'Cost', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
];

function Budget({
  costs: { budget, variations, committed, actual, remaining },
}: {
  costs: ProjectCosts;
}): ReactElement {
  const whole = Math.max(Number(budget), Number(committed) + Number(actual), 1);
  const width = (amount: string): { width: string } => ({ width: `${(100 * Math.max(Number(amount), 0)) / whole}%` });
  const isOver = Number(remaining) < 0;
  return (
    <Stack gap="3">
      <Flex h="2" rounded="full" bg="bg.muted" overflow="hidden" aria-hidden>
        <Box bg={shades.first} style={width(actual)} />
        <Box bg={shades.second} style={width(committed)} />
      </Flex>
      <Facts
        narrow
        facts={{
          Budget: <Money amount={budget} />,
          'Of it variations': Number(variations) > 0 && <Money amount={variations} />,
          Actual: <Money amount={actual} />,
          Committed: <Money amount={committed} />,
          [isOver ? 'Over budget' : 'Remaining']: (
            <Span fontWeight="semibold" color={isOver ? 'fg.error' : undefined}>
              <Money amount={remaining.replace('-', '')} />
            </Span>
          ),
        }}
      />
    </Stack>
  );
}

export function BudgetPanel({ id }: { id: string }): ReactElement {
  return (
    <Panel title="Against the budget">
      <Loaded query={useRead(projects.costs, { id })}>{(costs) => <Budget costs={costs} />}</Loaded>
    </Panel>
  );
}

export function CostsPanel({ id }: { id: string }): ReactNode {
  const { costs = [], costCount = 0 } = useRead(projects.costs, { id }).currentData ?? {};
  return (
    costCount > 0 && (
      <Panel flush title={costCount > costs.length ? `The latest ${costs.length} of ${costCount} costs` : 'Costs'}>
        <RowsTable label="Costs" rows={costs} columns={costColumns} rowLink={({ page }) => page} maxHeight="24rem" />
      </Panel>
    )
  );
}
