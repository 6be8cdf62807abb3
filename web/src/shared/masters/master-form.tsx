import { Box } from '@chakra-ui/react';
import type { Master, MasterOperations, Operation, Permission } from '@fairlead/contracts';
import { Form, FormButtons, notify, TextField, useOperationForm, VerbButton } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import type { z } from 'zod';

/** What a register, a form and a picker need to know of one kind of master. */
export interface MasterKind<Row extends Master> {
  noun: string;
  /** For a noun that does not just take an s. */
  plural?: string;
  operations: Omit<MasterOperations<z.ZodType<Row>, z.ZodRawShape>, 'create' | 'update'> &
    Record<'create' | 'update', Operation>;
  write: Permission;
  /** Its fields beyond the code and the name, and their values. */
  fields?: ReactNode;
  valuesOf?: (row?: Row) => object;
  /** Reshapes the values where the form and the input differ. */
  toInput?: (values: Record<string, unknown>) => object;
}

interface MasterFormProps<Row extends Master> {
  kind: MasterKind<Row>;
  row?: Row;
  /** Set when the form opens over another one, to add what was typed there. */
  typedName?: string;
  onDone: (saved: Row) => void;
}

export function MasterForm<Row extends Master>({ kind, row, typedName, onDone }: MasterFormProps<Row>): ReactElement {
  const { noun, operations, fields, valuesOf } = kind;
  const form = useOperationForm({
    operation: row ? operations.update : operations.create,
    posts: row ? undefined : { change: operations.update },
    record: row,
    toInput: kind.toInput,
    values: { code: row?.code ?? '', name: row?.name ?? typedName ?? '', ...valuesOf?.(row) },
    onDone: (saved) => {
      notify(`${(saved as Row).name} ${row ? 'saved' : 'added'}`);
      onDone(saved as Row);
    },
  });

  return (
    <Form form={form} guarded={typedName === undefined}>
      <TextField name="code" label="Code" hint="Short and unique. Imports find the record by it." autoFocus />
      <TextField name="name" label="Name" />
      {fields}
      <FormButtons submit={row ? 'Save' : `Add ${noun}`}>
        {row && (
          <Box me="auto">
            <VerbButton
              record={row}
              operation={row.active ? operations.deactivate : operations.activate}
              label={row.active ? 'Deactivate' : 'Activate'}
              done={`${row.name} ${row.active ? 'is kept out of new documents' : 'is in use again'}`}
              // What was typed and not saved stays on screen.
              onDone={form.hasUnsaved ? undefined : () => onDone(row)}
            />
          </Box>
        )}
      </FormButtons>
    </Form>
  );
}
