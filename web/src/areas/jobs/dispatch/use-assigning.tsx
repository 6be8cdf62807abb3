import { Text } from '@chakra-ui/react';
import { dispatch, type DispatchBoat } from '@fairlead/contracts';
import {
  asProblem,
  Form,
  FormButtons,
  Modal,
  NoteField,
  notify,
  notifyOfProblem,
  useMay,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { boatsLacking, boatsOnDuty, type HarbourJob } from './harbour-job';

/** The job that boats are being chosen for, and the boat that is to be relieved of it, if any. */
export interface Picked {
  job: HarbourJob;
  replacesId?: string;
}

interface Attempt extends Picked {
  boat: DispatchBoat;
}

/** A job that has its one boat can only change her. */
export function relievedBy({ job, replacesId }: Picked): string | undefined {
  const onDuty = boatsOnDuty(job);
  const named = onDuty.find(({ assetId }) => assetId === replacesId);
  return (named ?? (boatsLacking(job) === 0 && onDuty.length === 1 ? onDuty[0] : undefined))?.assetId;
}

function OverrideForm({ attempt, onDone }: { attempt: Attempt; onDone: () => void }): ReactElement {
  const { job, boat } = attempt;
  const values = { assetId: boat.assetId, replacesId: relievedBy(attempt), overrideReason: '' };
  const form = useOperationForm({ operation: dispatch.assign, record: job, values, onDone });
  return (
    <Form form={form}>
      <Text color="fg.muted">{boat.notReady}</Text>
      <NoteField name="overrideReason" label="Reason" hint="It shows on the job, and on the audit dashboard." />
      <FormButtons submit="Assign anyway" />
    </Form>
  );
}

/** Assigns at the version that the dispatcher sees, so that of two who do it at once the second is told. */
export function useAssigning(onAssigned: (job: HarbourJob) => void): {
  assign: (attempt: Attempt) => Promise<void>;
  dialog: ReactNode;
} {
  const mayOverride = useMay()('job.override');
  const [refused, setRefused] = useState<Attempt>();

  async function assign(attempt: Attempt): Promise<void> {
    const { job, boat } = attempt;
    try {
      const input = { id: job.id, version: job.version, assetId: boat.assetId, replacesId: relievedBy(attempt) };
      const assigned = await write(dispatch.assign, input);
      notify(`${boat.name} is on ${job.number}`);
      onAssigned(assigned as HarbourJob);
    } catch (error) {
      if (mayOverride && asProblem(error).code === 'not-ready') setRefused(attempt);
      else notifyOfProblem(error, `${boat.name} was not assigned`);
    }
  }

  const close = (): void => setRefused(undefined);
  const dialog = refused && (
    <Modal title={`${refused.boat.name} is not ready`} onClose={close}>
      <OverrideForm attempt={refused} onDone={close} />
    </Modal>
  );
  return { assign, dialog };
}
