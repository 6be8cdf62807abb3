import { Alert, Button, Center, HStack, Skeleton, Spinner, Stack, Text } from '@chakra-ui/react';
import type { ProblemDocument } from '@fairlead/contracts';
import { CircleAlert, CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { QueryResult } from '../api/operations';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  /** The next step. */
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactElement {
  return (
    <Stack align="center" textAlign="center" gap="2" px="6" py="12">
      <Center boxSize="10" rounded="full" bg="bg.muted" color="fg.muted" mb="1">
        <Icon size={20} />
      </Center>
      <Text fontWeight="semibold">{title}</Text>
      {children && (
        <Text color="fg.muted" maxW="md" mb="2">
          {children}
        </Text>
      )}
      {action}
    </Stack>
  );
}

/** In place of a table within a page, where `Empty` would take too much room. */
export function NoRows({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text p="4" color="fg.muted">
      {children}
    </Text>
  );
}

export function Failed({ problem, retry }: { problem: ProblemDocument; retry: () => void }): ReactElement {
  if (problem.code === 'not-kept') {
    return (
      <HStack p="4" color="fg.muted">
        <CloudOff size={16} style={{ flexShrink: 0 }} /> {problem.detail}
      </HStack>
    );
  }
  const isFinal = problem.status === 403 || problem.status === 404;
  return (
    <Empty
      icon={CircleAlert}
      title={isFinal ? "This can't be opened" : "This didn't load"}
      action={
        !isFinal && (
          <Button variant="outline" onClick={retry}>
            Try again
          </Button>
        )
      }
    >
      {problem.detail}
    </Empty>
  );
}

export function LoadingRows(): ReactElement {
  return (
    <Stack gap="4" p="4" role="status" aria-label="Loading">
      {['90%', '70%', '80%', '55%'].map((width) => (
        <Skeleton key={width} height="4" width={width} />
      ))}
    </Stack>
  );
}

export function Waiting({ label, fullScreen = false }: { label: string; fullScreen?: boolean }): ReactElement {
  return (
    <Center minH={fullScreen ? '100dvh' : '50dvh'} gap="3" role="status" color="fg.muted">
      <Spinner size="sm" /> {label}
    </Center>
  );
}

/** Shows a query's answer once there is one, and its loading or failed state until then. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: QueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.currentData !== undefined) return children(query.currentData);
  return query.problem && !query.isFetching ? <Failed problem={query.problem} retry={query.retry} /> : <LoadingRows />;
}

interface CalloutProps {
  status: 'info' | 'warning' | 'error' | 'success';
  title?: string;
  children: ReactNode;
}

export function Callout({ status, title, children }: CalloutProps): ReactElement {
  return (
    <Alert.Root status={status} role={status === 'error' ? 'alert' : 'status'} py="3" flexShrink="0">
      <Alert.Indicator />
      <Alert.Content minW="0" overflowWrap="anywhere">
        {title && <Alert.Title>{title}</Alert.Title>}
        <Alert.Description>{children}</Alert.Description>
      </Alert.Content>
    </Alert.Root>
  );
}
