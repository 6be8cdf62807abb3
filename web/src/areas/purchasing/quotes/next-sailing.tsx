import { Button, Flex, Text } from '@chakra-ui/react';
import { jobs, warehouses } from '@fairlead/contracts';
import { addDays, type Choice, formatDay, useCompanyClock, useMay, useRead, useToday } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

const DAYS_AHEAD = 90;

/** It is offered and not filled in, since goods that are needed sooner are late long before she sails. */
export function NextSailing({ warehouseId }: { warehouseId?: string }): ReactNode {
  const [may, clock, today, { setValue }] = [useMay(), useCompanyClock(), useToday(), useFormContext()];
  const [chosen, neededBy, sailsOn] = useWatch({ name: ['warehouseId', 'neededBy', 'sailsOn'] }) as [
    Choice | null,
    string,
    string,
  ];
  const id = chosen?.id ?? warehouseId;
  const assetId = useRead(warehouses.get, id && may('job.read') ? { id } : undefined).currentData?.aboardId;
  const days = { from: today, to: addDays(today, DAYS_AHEAD) };
  const booked = useRead(jobs.timeline, assetId ? { assetId, ...days } : undefined).currentData?.items ?? [];

  const next = booked
    .map(({ jobNumber, startsAt }) => ({ jobNumber, day: clock.dayOf(startsAt) }))
    .find(({ day }) => day >= today && day >= neededBy);
  if (!next || next.day === sailsOn) return null;
  return (
    <Flex gap="3" align="center" wrap="wrap">
      <Text color="fg.muted">
        She is booked from {formatDay(next.day)}, for {next.jobNumber}.
      </Text>
      <Button size="xs" variant="outline" onClick={() => setValue('sailsOn', next.day, { shouldDirty: true })}>
        She sails then
      </Button>
    </Flex>
  );
}
