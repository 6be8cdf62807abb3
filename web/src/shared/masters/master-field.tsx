import type { Master } from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  type FieldProps,
  PickerField,
  type PickerSource,
  SideSheet,
  useMay,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { MasterForm, type MasterKind } from './master-form';

interface MasterFieldProps<Row extends Master> extends FieldProps {
  kind: MasterKind<Row>;
  placeholder?: string;
  first?: readonly Choice[];
  /** For stock that is being run down: deactivated records are offered, and none can be added. */
  existingOnly?: boolean;
  toChoice?: (row: Row) => Choice;
}

/** Picks a master, and lets those who may do so add a missing one without leaving the form. */
export function MasterField<Row extends Master>(props: MasterFieldProps<Row>): ReactElement {
  const { kind, existingOnly = false, toChoice = choiceOf, ...field } = props;
  const mayAdd = useMay()(kind.write) && !existingOnly;
  const source = useMemo(
    (): PickerSource => ({ list: kind.operations.list, filters: existingOnly ? {} : { active: true }, toChoice }),
    [kind, existingOnly, toChoice],
  );

  return (
    <PickerField
      {...field}
      source={source}
      renderAdd={
        mayAdd
          ? ({ text, onClose }) => (
              <SideSheet title={`New ${kind.noun}`} onClose={() => onClose()}>
                <MasterForm kind={kind} typedName={text} onDone={(added) => onClose(toChoice(added))} />
              </SideSheet>
            )
          : undefined
      }
    />
  );
}
