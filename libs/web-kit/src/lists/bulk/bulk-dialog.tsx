import type { ReactElement } from 'react';
import { Modal } from '../../layout/overlays';
import { formatCount } from '../list-operation';
import { BulkForm } from './bulk-form';
import { BulkResult, type RowNaming } from './bulk-result';
import { isOpen } from './bulk-run';
import type { BulkAction } from './bulk-work';
import { useBulkRun } from './use-bulk-run';
import type { SelectedRow } from './use-selection';

interface BulkDialogProps extends RowNaming {
  action: BulkAction;
  rows: readonly SelectedRow[];
  /** Once it has run, it gives the rows that were not got to. */
  onClose: (stillOpen?: SelectedRow[]) => void;
}

/** Asks what an action needs, runs it, and says what became of each record. */
export function BulkDialog({ action, rows, onClose, ...naming }: BulkDialogProps): ReactElement {
  const { state, start, goOn, stop } = useBulkRun(action);

  function close(): void {
    if (state?.isRunning) return;
    onClose(state?.results.filter(isOpen).map(({ row }) => row));
  }

  return (
    <Modal title={`${action.label}: ${formatCount(rows.length)} selected`} onClose={close}>
      {state ? (
        <BulkResult {...naming} action={action} state={state} onStop={stop} onGoOn={goOn} onClose={close} />
      ) : (
        <BulkForm
          action={action}
          names={rows.map(naming.nameOf)}
          onSubmit={(input) => start(rows, input)}
          onClose={close}
        />
      )}
    </Modal>
  );
}
