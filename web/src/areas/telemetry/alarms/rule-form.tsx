import {
  type AlarmRule,
  alarmRules,
  deviceReadings,
  Direction,
  inWords,
  pages,
  roles,
  Severity,
} from '@fairlead/contracts';
import {
  type Choice,
  DecimalField,
  type FieldProps,
  FieldRow,
  Form,
  FormButtons,
  named,
  notify,
  SelectField,
  TextField,
  TickField,
  TickListField,
  useMay,
  useOperationForm,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { DeviceField } from '../../../shared/telemetry/device-field';

const KINDS = [
  { value: 'threshold', label: 'Past a threshold' },
  { value: 'silence', label: 'Silent' },
];
/** For those who may not list the company's roles. */
const USUAL_ROLES = ['admin', 'maintainer', 'master'];

/** Suggests the keys that the chosen device has sent. */
function KeyField(props: FieldProps): ReactElement {
  const device = useWatch({ name: 'deviceId' }) as Choice | null;
  const keys = useRead(deviceReadings.keys, device ? { id: device.id } : undefined).currentData?.items ?? [];
  return <TextField {...props} suggestions={keys.map(({ key, label }) => ({ value: key, label }))} />;
}

function ConditionFields(): ReactElement {
  const [kind, direction] = useWatch({ name: ['condition.kind', 'condition.direction'] }) as [string, Direction];
  if (kind === 'silence')
    return <TextField name="condition.seconds" label="Silent for, in seconds" hint="An hour is 3600." />;
  return (
    <>
      <FieldRow>
        <KeyField name="condition.key" label="Key" />
        <SelectField
          name="condition.direction"
          label="Too"
          options={[
            { value: 'above', label: 'High' },
            { value: 'below', label: 'Low' },
          ]}
        />
      </FieldRow>
      <FieldRow>
        <DecimalField signed name="condition.raiseAt" label={`Raise ${direction}`} />
        <DecimalField
          signed
          name="condition.clearAt"
          label={`Clear ${direction === 'above' ? 'below' : 'above'}`}
          placeholder="The same"
        />
      </FieldRow>
      <TextField
        name="condition.holdSeconds"
        label="Hold time, in seconds"
        hint="How long it must stay there, by the readings' own times."
      />
    </>
  );
}

function GuardFields(): ReactElement {
  const isGuarded = useWatch({ name: 'isGuarded' }) as boolean;
  return (
    <>
      <TickField
        name="isGuarded"
        label="Only while another key allows it"
        hint="Such as while the engine runs: rpm is above 300."
      />
      {isGuarded && (
        <>
          <KeyField name="guard.key" label="While the key" />
          <FieldRow>
            <SelectField name="guard.direction" label="Is" options={wordOptions(Direction.options)} />
            <DecimalField signed name="guard.value" label="The value" />
          </FieldRow>
        </>
      )}
    </>
  );
}

export function RuleForm({ rule, onDone }: { rule?: AlarmRule; onDone: () => void }): ReactElement {
  const known = useRead(roles.list, useMay()('user.read') ? {} : undefined).data?.items;
  const offered =
    known?.filter(({ permissions }) => permissions.includes('telemetry.read')) ??
    [...new Set([...USUAL_ROLES, ...(rule?.notifyRoles ?? [])])].map((key) => ({ key, name: inWords(key) }));

  const blank = {
    kind: 'threshold',
    key: '',
    direction: 'above',
    raiseAt: '',
    clearAt: '',
    holdSeconds: 60,
    seconds: 3600,
  };
  const form = useOperationForm({
    operation: rule ? alarmRules.update : alarmRules.create,
    posts: rule ? undefined : { page: pages.alarmRule, change: alarmRules.update },
    record: rule,
    values: {
      name: rule?.name ?? '',
      deviceId: named(rule?.deviceId, rule?.deviceName),
      condition: { ...blank, ...rule?.condition },
      isGuarded: Boolean(rule?.guard),
      guard: rule?.guard ?? { key: '', direction: 'above', value: '' },
      severity: rule?.severity ?? 'warning',
      notifyRoles: rule?.notifyRoles ?? [],
      active: rule?.active ?? true,
    },
    toInput: (values) => ({ ...values, guard: values.isGuarded ? values.guard : null }),
    onDone: ({ name }) => {
      notify(`${name} ${rule ? 'saved' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form}>
      <TextField name="name" label="Name" hint="Its alarms carry it, such as “Coolant too hot”." autoFocus />
      <FieldRow>
        <DeviceField name="deviceId" label="Device" placeholder="Every device" />
        <SelectField name="condition.kind" label="Raise when" options={KINDS} />
      </FieldRow>
      <ConditionFields />
      <GuardFields />
      <SelectField name="severity" label="Severity" options={wordOptions(Severity.options)} />
      <TickListField
        name="notifyRoles"
        label="Notify"
        hint="With none ticked, all who may acknowledge the alarm."
        options={offered.map(({ key, name }) => ({ value: key, label: name }))}
      />
      {rule && (
        <TickField
          name="active"
          label="In use"
          hint="Switching it off, or changing what it watches, closes its open alarms."
        />
      )}
      <FormButtons submit={rule ? 'Save' : 'Add rule'} />
    </Form>
  );
}
