import { Box, Text } from '@chakra-ui/react';
import { pages, type Permission, type Role, roles } from '@fairlead/contracts';
import { Form, FormButtons, notify, TextField, TickField, useOperationForm, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { PermissionGrid } from './permission-grid';

/** Anyone with a role can ask for goods and report a defect, so a new role starts with what that takes. */
const FOR_EVERYONE: Permission[] = [
  'requisition.read',
  'requisition.write',
  'item.read',
  'warehouse.read',
  'division.read',
  'asset.read',
  'work-order.read',
  'defect.report',
];

export function RoleForm({ role, onDone }: { role?: Role; onDone: () => void }): ReactElement {
  const {
    name = '',
    description = '',
    permissions = FOR_EVERYONE,
    requiresTwoFactor = false,
    builtIn = false,
  } = role ?? {};
  const mayEdit = role?.actions.includes('edit') ?? true;
  const isFixed = builtIn || !mayEdit;
  const form = useOperationForm({
    operation: role ? roles.update : roles.create,
    posts: role ? undefined : { page: pages.role, change: roles.update },
    record: role,
    values: { name, description, permissions, requiresTwoFactor },
    toInput: (values) => (builtIn ? { requiresTwoFactor: values.requiresTwoFactor } : values),
    onDone: (saved) => {
      notify(`${saved.name} ${role ? 'saved' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form} readOnly={!mayEdit}>
      {isFixed ? (
        <Text color="fg.muted">{description}</Text>
      ) : (
        <>
          <TextField name="name" label="Name" autoFocus />
          <TextField name="description" label="What it is for" />
        </>
      )}
      {mayEdit && (
        <TickField
          name="requiresTwoFactor"
          label="Require two-factor sign-in"
          hint="Its holders must set it up before they can do anything else."
        />
      )}
      <PermissionGrid readOnly={isFixed} />
      {mayEdit && (
        <FormButtons submit={role ? 'Save' : 'Add role'}>
          {role?.actions.includes('remove') && (
            <Box me="auto">
              <VerbButton
                operation={roles.remove}
                record={role}
                label="Remove"
                done={`${name} removed`}
                confirm={{
                  title: `Remove ${name}?`,
                  consequence: 'An approval rule that names it will find no signer.',
                }}
                onDone={onDone}
              />
            </Box>
          )}
        </FormButtons>
      )}
    </Form>
  );
}
