import { Checkbox, Stack, Table } from '@chakra-ui/react';
import { inWords, type Permission, permissionNames, permissions } from '@fairlead/contracts';
import { useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';

const subjects = [...new Set(permissionNames.map((permission) => permission.replace(/\..*/, '')))];

const rows = subjects.map((subject) => {
  const own = permissionNames.filter((permission) => permission.startsWith(`${subject}.`));
  const seeing = own.find((permission) => permission.endsWith('.read'));
  return { label: inWords(subject).replace('Api', 'API'), seeing, doing: own.filter((each) => each !== seeing) };
});

/** The form's `permissions`. One that the user lacks is not theirs to give. */
export function PermissionGrid({ readOnly }: { readOnly: boolean }): ReactElement {
  const { field } = useController({ name: 'permissions' });
  const granted = field.value as Permission[];
  const may = useMay();

  function tick(permission: Permission, seeing?: Permission): ReactElement {
    // The pages on which things are changed open only for those who may see them.
    const withIt = seeing && may(seeing) ? [permission, seeing] : [permission];
    return (
      <Checkbox.Root
        key={permission}
        size="sm"
        minH="6"
        checked={granted.includes(permission)}
        readOnly={readOnly}
        disabled={!readOnly && !may(permission)}
        onCheckedChange={({ checked }) =>
          field.onChange(
            checked ? [...new Set([...granted, ...withIt])] : granted.filter((each) => each !== permission),
          )
        }
      >
        <Checkbox.HiddenInput />
        <Checkbox.Control />
        <Checkbox.Label fontWeight="normal" srOnly={permission.endsWith('.read')}>
          {permissions[permission]}
        </Checkbox.Label>
      </Checkbox.Root>
    );
  }

  return (
    <Table.Root size="sm" aria-label="Permissions">
      <Table.Header>
        <Table.Row bg="bg.subtle">
          {['Record', 'See', 'Do'].map((header) => (
            <Table.ColumnHeader key={header} fontSize="xs" color="fg.muted">
              {header}
            </Table.ColumnHeader>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {rows.map(({ label, seeing, doing }) => (
          <Table.Row key={label}>
            <Table.Cell py="1" fontWeight="medium">
              {label}
            </Table.Cell>
            <Table.Cell py="1">{seeing && tick(seeing)}</Table.Cell>
            <Table.Cell py="1">
              <Stack gap="1">{doing.map((permission) => tick(permission, seeing))}</Stack>
            </Table.Cell>
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  );
}
