import { Flex, HStack } from '@chakra-ui/react';
import { type KeyRow, pages, type Reading } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DatesFilter,
  ExportMenu,
  Moment,
  RecordLink,
  SelectFilter,
  useList,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { AssetLink, type Owner, REFRESH, Value } from '../../../shared/telemetry/telemetry-parts';
import { readingsOf } from './key-chart';

interface TableProps {
  owner: Owner;
  id: string;
  keys: KeyRow[];
  empty: ReactNode;
}

export function ReadingsTable({ owner, id, keys, empty }: TableProps): ReactElement {
  const list = useList(readingsOf[owner].list, { id }, REFRESH);
  const labels = new Map(keys.map(({ key, label }) => [key, label]));

  const columns: Column<Reading>[] = [
    { header: 'Measured', sort: 'at', cell: ({ at }) => <Moment seconds at={at} /> },
    { header: 'Key', cell: ({ key }) => labels.get(key) ?? key },
    { header: 'Value', align: 'end', cell: ({ value, unit }) => <Value value={value} unit={unit} /> },
    { header: 'Asset', from: 'md', cell: (reading) => <AssetLink of={reading} quiet /> },
    {
      header: 'Device',
      from: 'lg',
      cell: ({ deviceId, deviceName }) => (
        <RecordLink to={pages.device(deviceId)} quiet>
          {deviceName}
        </RecordLink>
      ),
    },
  ];
  return (
    <>
      <Flex gap="2" justify="space-between" align="start" mb="-2">
        <HStack wrap="wrap" minW="0">
          <SelectFilter
            list={list}
            name="key"
            noun="key"
            options={keys.map(({ key, label }) => ({ value: key, label }))}
          />
          <DatesFilter list={list} />
        </HStack>
        <ExportMenu list={list} />
      </Flex>
      <DataTable list={list} columns={columns} empty={empty} />
    </>
  );
}
