import { Checkbox, Stack, Table, Text } from '@chakra-ui/react';
import { inWords, type Permission, permissionNames, permissions, readsNeededFor } from '@fairlead/contracts';
import { useMay } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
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

  const [knockOn, setKnockOn] = useState<string>();

  /** An action brings the reading that its pages need, and goes when any of that is taken away. */
  function change(permission: Permission, isTicked: boolean): void {
    const others = isTicked
      ? readsNeededFor(permission).filter((each) => may(each) && !granted.includes(each))
      : granted.filter((each) => readsNeededFor(each).includes(permission));
    const changed = [permission, ...others];
    field.onChange(isTicked ? [...granted, ...changed] : granted.filter((each) => !changed.includes(each)));

    const named = others.map((each) => `“${permissions[each]}”`).join(', ');
    const words = isTicked
      ? `Ticked too, since this needs it: ${named}`
      : `Unticked too, since it needs this: ${named}`;
    setKnockOn(others.length > 0 ? words : undefined);
  }

  function tick(permission: Permission): ReactElement {
    return (
      <Checkbox.Root
        key={permission}
        size="sm"
        minH="6"
        checked={granted.includes(permission)}
        readOnly={readOnly}
        disabled={!readOnly && !may(permission)}
        onCheckedChange={({ checked }) => change(permission, checked === true)}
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
    <>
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
                <Stack gap="1">{doing.map((permission) => tick(permission))}</Stack>
              </Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
      <Text
        role="status"
        position="sticky"
        bottom="-6"
        p="3"
        bg="sea.subtle"
        rounded="l2"
        fontSize="xs"
        pointerEvents="none"
        _empty={{ srOnly: true }}
      >
        {knockOn}
      </Text>
    </>
  );
}
