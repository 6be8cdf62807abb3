import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { type Column, Facts, formatMoney, Gauge, Panel, RowsTable, Status, Sums } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const lines = [
  { id: 'filter', item: 'Fuel filter', ordered: 12, received: 12, amount: '510.00' },
  { id: 'anode', item: 'Zinc anode, 5 kg', ordered: 20, received: 8, amount: '1280.00' },
  { id: 'line', item: 'Mooring line, 110 m', ordered: 2, received: 0, amount: '3900.00' },
];

const columns: Column<(typeof lines)[number]>[] = [
  { header: 'Item', cell: ({ item }) => item },
  {
    header: 'Received',
    cell: ({ ordered, received }) => <Gauge share={(100 * received) / ordered} label={`${received} of ${ordered}`} />,
  },
  { header: 'Amount', align: 'end', from: 'sm', cell: ({ amount }) => formatMoney(amount, 'EUR') },
];

/** Made of the parts that a real order's page is made of. */
export function ExampleOrder(): ReactElement {
  return (
    <Stack as="figure" gap="3" p={{ base: '3', md: '6' }} bg="sea.subtle" rounded="2xl">
      <Box shadow="md" rounded="l3">
        <Panel flush>
          <Stack p="4" gap="4">
            <Flex justify="space-between" align="center" gap="3">
              <Text fontSize="lg" fontWeight="semibold">
                PO-2026-00142
              </Text>
              <Status tone="moving">Partly received</Status>
            </Flex>
            <Facts facts={{ 'Deliver to': 'Harbour store', Division: 'Towage', 'Signed by': 'Fleet manager' }} />
          </Stack>
          <RowsTable label="Lines of an example order" rows={lines} columns={columns} />
          <Sums sums={{ Total: formatMoney('5690.00', 'EUR') }} />
        </Panel>
      </Box>
      <Text as="figcaption" fontSize="xs" color="fg.muted" textAlign="center">
        An example order
      </Text>
    </Stack>
  );
}
