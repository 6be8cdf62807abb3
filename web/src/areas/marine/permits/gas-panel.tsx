import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { type GasLimits, type GasTest, marineRules, pages, type Permit, permits } from '@fairlead/contracts';
import {
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  Moment,
  MomentField,
  Muted,
  notify,
  notifyOfFailure,
  Panel,
  Status,
  TextField,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

/** Of the test that was just entered, whatever time it bears. */
function announce({ gasTests, failedTest, status }: Permit): void {
  const faults = gasTests.find(({ number }) => number === gasTests.length)?.faults ?? [];
  const suspension = status === 'suspended' ? ['The permit is suspended.'] : [];
  if (faults.length > 0) notifyOfFailure('This test failed', [...faults, ...suspension].join(' '));
  else if (failedTest)
    notifyOfFailure('This test passed, but lifts nothing', 'A test that failed was taken no earlier. Test again.');
  else notify('This test passed');
}

function GasTestForm({
  permit: { id },
  limits,
  onDone,
}: {
  permit: Permit;
  limits: GasLimits;
  onDone: () => void;
}): ReactElement {
  const [at] = useState(() => new Date().toISOString());
  const toxic = limits.toxicGases.map(({ gas }) => ({ gas, ppm: '' }));
  const form = useOperationForm({
    operation: permits.testGas,
    posts: { page: pages.permit },
    rows: { toxic: { key: ({ gas }) => gas, name: ({ gas }) => gas, fixed: true } },
    draftName: `gas-test.${id}`,
    values: { id, at, oxygen: '', carbonDioxide: '', flammable: '', toxic, instrument: '' },
    onDone: (tested) => {
      announce(tested);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">Enter every reading. One that is left blank fails the test.</Text>
      <FieldRow>
        <DecimalField name="oxygen" label="Oxygen, %" hint={`From ${limits.oxygenFrom} to ${limits.oxygenTo}`} />
        <DecimalField name="carbonDioxide" label="Carbon dioxide, %" hint={`Under ${limits.carbonDioxideUnder}`} />
        <DecimalField name="flammable" label="Flammable, % of lower limit" hint={`Under ${limits.flammableUnder}`} />
        {limits.toxicGases.map(({ gas, underPpm }, line) => (
          <DecimalField key={gas} name={`toxic.${line}.ppm`} label={`${gas}, ppm`} hint={`Under ${underPpm}`} />
        ))}
      </FieldRow>
      <FieldRow>
        <MomentField name="at" label="Taken at" />
        <TextField name="instrument" label="Instrument" />
      </FieldRow>
      <FormButtons submit="Record the test" />
    </Form>
  );
}

function readingsOf({ oxygen, carbonDioxide, flammable, toxic }: GasTest): string {
  const readings = [
    oxygen && `Oxygen ${oxygen}%`,
    carbonDioxide && `Carbon dioxide ${carbonDioxide}%`,
    flammable && `Flammable ${flammable}%`,
    ...toxic.map(({ gas, ppm }) => ppm && `${gas} ${ppm} ppm`),
  ];
  return readings.filter(Boolean).join(' · ');
}

export function GasPanel({ permit }: { permit: Permit }): ReactElement {
  const limits = useRead(marineRules.get, {});
  const record = (
    <DialogButton
      label="Record a gas test"
      title="Gas test"
      variant={permit.failedTest ? 'solid' : 'outline'}
      wide
      offered={permit.actions.includes('test-gas')}
    >
      {(close) => (
        <Loaded query={limits}>{(loaded) => <GasTestForm permit={permit} limits={loaded} onDone={close} />}</Loaded>
      )}
    </DialogButton>
  );
  return (
    <Panel title="Gas tests" action={record}>
      <Stack gap="3">
        {permit.gasTests.toReversed().map((test) => (
          <Flex key={test.id} justify="space-between" align="start" gap="3">
            <Box>
              <Moment at={test.at} /> <Muted>{test.by.name}</Muted>
              <Text fontSize="xs" color="fg.muted">
                {readingsOf(test)}
              </Text>
              <Text fontSize="xs" color="fg.error">
                {test.faults.join(' ')}
              </Text>
            </Box>
            <Status tone={test.faults.length > 0 ? 'bad' : 'good'}>
              {test.faults.length > 0 ? 'Failed' : 'Passed'}
            </Status>
          </Flex>
        ))}
        {permit.gasTests.length === 0 && (
          <Muted>{permit.needsGasTest ? 'The work needs a fresh test that passes.' : 'This work needs none.'}</Muted>
        )}
      </Stack>
    </Panel>
  );
}
