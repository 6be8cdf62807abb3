import { Box, Stack } from '@chakra-ui/react';
import {
  certificateTypes,
  type MarineRules,
  marineRules,
  pages,
  permitTypes,
  ranks,
  requirements,
  shipCertificateTypes,
} from '@fairlead/contracts';
import {
  Callout,
  CountFigure,
  decimalColumn,
  DecimalField,
  editingTypedLines,
  FieldRow,
  filled,
  Form,
  FormButtons,
  HubFigures,
  type LineColumn,
  LineGrid,
  Loaded,
  notify,
  Page,
  Panel,
  textsOf,
  typedColumn,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const LIMITS = {
  'Hours of rest': {
    dailyRestHours: 'Hours of rest in 24',
    weeklyRestHours: 'Hours of rest in 7 days',
    restPeriods: 'Rests that make the daily rest',
    longRestHours: 'Hours of the longest of them',
    hoursBetweenRests: 'Most hours between rests',
    shortestRestMinutes: 'Shortest rest, in minutes',
  },
  Warnings: { monthsAboard: 'Most months aboard', expiringDays: 'Days ahead that count as expiring' },
  'Gas tests': {
    gasTestMinutes: 'Minutes that a test holds',
    oxygenFrom: 'Oxygen from, %',
    oxygenTo: 'Oxygen to, %',
    carbonDioxideUnder: 'Carbon dioxide under, %',
    flammableUnder: 'Flammable under, % of lower limit',
  },
} satisfies Record<string, Partial<Record<keyof MarineRules, string>>>;

const FIELDS = Object.values(LIMITS).flatMap(Object.keys) as (keyof MarineRules)[];

const editingGases = editingTypedLines({ gas: '', underPpm: '' }, { gas: 'gas', underPpm: 'limit' });

const gasColumns: LineColumn[] = [typedColumn('gas', 'Gas', '1fr'), decimalColumn('underPpm', 'Under, ppm', '9rem')];

function LimitsForm({ limits }: { limits: MarineRules }): ReactElement {
  const mayEdit = limits.actions.includes('edit');
  const form = useOperationForm({
    operation: marineRules.update,
    record: limits,
    values: { ...textsOf(limits, FIELDS), toxicGases: limits.toxicGases },
    toInput: (values) => ({ ...values, toxicGases: filled(values.toxicGases, editingGases) }),
    onDone: () => notify('Limits saved'),
  });
  return (
    <Form form={form} readOnly={!mayEdit}>
      <Stack asChild gap="4" minW="0">
        <fieldset disabled={!mayEdit}>
          {Object.entries(LIMITS).map(([title, fields]) => (
            <Panel key={title} title={title}>
              <FieldRow>
                {Object.entries(fields).map(([name, label]) => (
                  <DecimalField key={name} name={name} label={label} />
                ))}
              </FieldRow>
            </Panel>
          ))}
          <Panel flush title="Toxic gases">
            <LineGrid name="toxicGases" noun="gas" columns={gasColumns} editing={mayEdit ? editingGases : undefined} />
          </Panel>
        </fieldset>
      </Stack>
      {mayEdit && <FormButtons submit="Save the limits" />}
    </Form>
  );
}

/** What is the fleet held to? */
export function LimitsPage(): ReactElement {
  const query = useRead(marineRules.get, {});
  return (
    <Page title="Marine rules">
      <Callout status="info">
        These start as the international conventions have them. Flags and small vessels differ, so check each against
        the rules of your own flag.
      </Callout>
      <HubFigures>
        <CountFigure label="Ranks" hint="Who may fill which post" to={pages.rank('')} list={ranks.list} />
        <CountFigure
          label="Crew certificates"
          hint="Types and their validity"
          to={pages.certificateType('')}
          list={certificateTypes.list}
        />
        <CountFigure label="Requirements" hint="Who must hold which" to={pages.requirements} list={requirements.list} />
        <CountFigure
          label="Ship certificates"
          hint="Types and their surveys"
          to={pages.shipCertificateType('')}
          list={shipCertificateTypes.list}
        />
        <CountFigure
          label="Kinds of permit"
          hint="Checklists, hours and clashes"
          to={pages.permitTypes}
          list={permitTypes.list}
        />
      </HubFigures>
      <Box maxW="3xl">
        <Loaded query={query}>{(limits) => <LimitsForm key={limits.version} limits={limits} />}</Loaded>
      </Box>
    </Page>
  );
}
