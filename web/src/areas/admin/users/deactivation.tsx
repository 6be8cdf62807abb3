import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { type ApiKey, apiKeys, subscriptions, type User, users } from '@fairlead/contracts';
import {
  Callout,
  LoadingRows,
  Modal,
  notify,
  Subline,
  useMay,
  useRead,
  useReadAll,
  VerbButton,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { HandOverForm, HandOverKey } from './hand-over';

/** Nothing is pushed to others when a user subscribes. */
const ASK_AGAIN = { pollingInterval: 5000 };

/** Something that ends with a user's account. */
interface OwnedItem {
  id: string;
  name: string;
  kind: string;
  /** Left out for what this user may not hand over. */
  handOver?: (close: () => void) => ReactNode;
}

function keyOf(apiKey: ApiKey): OwnedItem {
  const handOver = (close: () => void): ReactNode => <HandOverKey apiKey={apiKey} onDone={close} />;
  return { ...apiKey, kind: 'API key', handOver: apiKey.actions.includes('hand-over') ? handOver : undefined };
}

function handingOver(
  operation: typeof subscriptions.handOverFeed | typeof subscriptions.handOverReport,
  what: Record<string, string>,
  consequence: string,
): OwnedItem['handOver'] {
  return (close) => (
    <HandOverForm
      operation={operation}
      what={what}
      consequence={consequence}
      onDone={() => {
        notify('Handed over');
        close();
      }}
    />
  );
}

/** `unlisted` names what could not be looked up. A service that is down must not keep a leaver's account open. */
function useOwnedItems({ id }: User): { belongings: OwnedItem[]; unlisted: string[]; isLoading: boolean } {
  const seesKeys = useMay()('api-key.read');
  const keys = useReadAll(apiKeys.list, seesKeys ? { keeperId: id, active: true } : undefined, ASK_AGAIN);
  const subscribed = useRead(subscriptions.get, { id }, ASK_AGAIN);
  const { feedCreatedAt, mailedReports = [] } = subscribed.data ?? {};

  const feed: OwnedItem = {
    id: 'feed',
    name: 'Expiry calendar',
    kind: 'Calendar feed',
    handOver: handingOver(
      subscriptions.handOverFeed,
      { id },
      'The present address ends. The colleague is mailed a new one, which shows what they may see.',
    ),
  };
  const reports = mailedReports.map((report): OwnedItem => ({
    ...report,
    kind: `Report, mailed every ${report.every}`,
    handOver: handingOver(
      subscriptions.handOverReport,
      { id, reportId: report.id },
      'It becomes their saved report, and is mailed to them with their own access.',
    ),
  }));

  return {
    belongings: [...(keys.data?.items.map(keyOf) ?? []), ...(feedCreatedAt ? [feed] : []), ...reports],
    unlisted: [
      ...(!seesKeys || keys.problem ? ['API keys'] : []),
      ...(subscribed.problem ? ['calendar feed and mailed reports'] : []),
    ],
    isLoading: [keys, subscribed].some(({ data, isFetching }) => isFetching && !data),
  };
}

/** Shows what will stop with an account, and offers to hand each over first. */
export function Deactivation({ user, onDone }: { user: User; onDone: () => void }): ReactElement {
  const { belongings, unlisted, isLoading } = useOwnedItems(user);
  // It is kept apart from the list, which it leaves while a key's new secret is still shown.
  const [handing, setHanding] = useState<OwnedItem>();

  if (isLoading) return <LoadingRows />;
  return (
    <>
      <Text color="fg.muted">
        {user.name} is signed out at once, and can't sign in.{' '}
        {belongings.length > 0 && 'These will stop for good, unless you hand them over first:'}
        {belongings.length + unlisted.length === 0 && 'They have no API key, calendar feed or mailed report.'}
      </Text>
      <Stack as="ul" gap="2" aria-label="What will stop" _empty={{ display: 'none' }}>
        {belongings.map((each) => (
          <Flex as="li" key={each.id} gap="3" align="center" justify="space-between">
            <Box minW="0" overflowWrap="anywhere">
              {each.name}
              <Subline>{each.kind}</Subline>
            </Box>
            {each.handOver && (
              <Button variant="outline" size="xs" onClick={() => setHanding(each)}>
                Hand over
              </Button>
            )}
          </Flex>
        ))}
      </Stack>
      {unlisted.length > 0 && (
        <Callout status="warning">Their {unlisted.join(', ')} can't be listed here, and will stop too.</Callout>
      )}
      <Flex justify="end">
        <VerbButton
          operation={users.deactivate}
          record={{ id: user.id }}
          variant="solid"
          label="Deactivate"
          done={`${user.name} deactivated`}
          onDone={onDone}
        />
      </Flex>
      {handing && (
        <Modal title={`Hand over ${handing.name}`} onClose={() => setHanding(undefined)}>
          {handing.handOver?.(() => setHanding(undefined))}
        </Modal>
      )}
    </>
  );
}
