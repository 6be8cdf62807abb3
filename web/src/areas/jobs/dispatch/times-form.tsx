import { dispatch, inWords, Tap } from '@fairlead/contracts';
import { TIME_OF_TAP } from '@fairlead/rules';
import {
  DialogButton,
  Form,
  FormButtons,
  MomentField,
  notify,
  TextField,
  textsOf,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import type { Boat, HarbourJob } from './harbour-job';

interface TimesProps {
  job: HarbourJob;
  boat: Boat;
}

function draftNameOf({ job, boat }: TimesProps): string {
  return `boat-times ${job.id} ${boat.assetId}`;
}

function TimesForm({ job, boat, onDone }: TimesProps & { onDone: () => void }): ReactElement {
  const { assetId, times } = boat;
  const form = useOperationForm({
    operation: dispatch.setTimes,
    record: job,
    edits: true,
    draftName: draftNameOf({ job, boat }),
    values: { ...textsOf(times, Object.values(TIME_OF_TAP)), waitingMinutes: String(times.waitingMinutes || '') },
    toInput: (values) => ({ boats: [{ ...values, assetId }] }),
    fieldOf: (path) => path.replace(/^boats\.0\./, ''),
    onDone: () => {
      notify('Her times are saved');
      onDone();
    },
  });

  return (
    <Form form={form}>
      {Tap.options.map((tap) => (
        <MomentField key={tap} name={TIME_OF_TAP[tap]} label={inWords(tap)} />
      ))}
      <TextField
        name="waitingMinutes"
        label="Minutes waited"
        inputMode="numeric"
        hint="For the ship, before making fast."
      />
      <FormButtons submit="Save times" />
    </Form>
  );
}

/** For a tap that was late, wrong or forgotten, and for times that come by radio. */
export function TimesButton({ job, boat, label }: TimesProps & { label: string }): ReactElement {
  return (
    <DialogButton
      label={label}
      title={`${boat.assetName} on ${job.number}`}
      offered={job.actions.includes('record-times')}
      draftName={draftNameOf({ job, boat })}
    >
      {(close) => <TimesForm job={job} boat={boat} onDone={close} />}
    </DialogButton>
  );
}
