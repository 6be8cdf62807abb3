import { Box, Stack, Text } from '@chakra-ui/react';
import { figure, type MatrixTrial } from '@fairlead/contracts';
import { Callout, type Choice, DecimalField, Loaded, Muted, Panel, useProfile, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import type { Matrix } from '../../../shared/approvals/matrices';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';

export function TrialPanel({ matrix }: { matrix: Matrix }): ReactElement {
  const currency = useProfile().company.baseCurrency;
  const fields = useForm({ defaultValues: { amount: '', divisionId: null as Choice | null } });
  const [typed, division] = useWatch({ control: fields.control, name: ['amount', 'divisionId'] });
  const amount = figure.safeParse(typed).data;
  const trial = useRead(matrix.operations.trial, amount ? { amount, divisionId: division?.id } : undefined);

  return (
    <Panel title="Who would approve?">
      <Stack gap="4">
        <FormProvider {...fields}>
          <DecimalField name="amount" label={`Amount (${currency})`} />
          <MasterField kind={divisionKind} name="divisionId" label="In division" placeholder="None" existingOnly />
        </FormProvider>
        <Box aria-live="polite">
          {amount ? (
            <Loaded query={trial}>{(found) => <Signers trial={found} />}</Loaded>
          ) : (
            <Muted>Type an amount.</Muted>
          )}
        </Box>
      </Stack>
    </Panel>
  );
}

function Signers({ trial: { rule, levels, unsignableLevel } }: { trial: MatrixTrial }): ReactElement {
  if (!rule) return <Callout status="warning">No rule covers this amount.</Callout>;
  if (levels.length === 0) return <Text>It is approved on submission.</Text>;
  return (
    <Stack gap="3">
      {levels.map(({ label, people }, at) => (
        <Box key={at}>
          <Text fontSize="xs" color="fg.muted">
            Level {at + 1}: {label}
          </Text>
          <Text>{people.map(({ name }) => name).join(', ') || 'Nobody'}</Text>
        </Box>
      ))}
      {unsignableLevel !== null && (
        <Callout status="warning">
          Level {unsignableLevel} has nobody of its own, so submission would be refused.
        </Callout>
      )}
    </Stack>
  );
}
