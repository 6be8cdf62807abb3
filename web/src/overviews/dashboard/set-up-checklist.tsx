import { Box, Button, Flex, Grid, HStack, Text } from '@chakra-ui/react';
import { Muted, notify, notifyOfProblem, Panel, RecordLink, useProfile } from '@fairlead/web-kit';
import { Circle, CircleCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { type Offer, type Step, useSetUpSteps } from './set-up-steps';

function OfferButton({ label, done, take }: Offer): ReactElement {
  const [isRunning, setIsRunning] = useState(false);
  function run(): void {
    setIsRunning(true);
    void take()
      .then(() => notify(done), notifyOfProblem)
      .finally(() => setIsRunning(false));
  }
  return (
    <Button size="xs" loading={isRunning} onClick={run}>
      {label}
    </Button>
  );
}

function StepRow({ title, why, to, isDone, offer }: Step): ReactElement {
  return (
    <Flex as="li" align="center" columnGap="2" wrap="wrap" pe="2">
      <HStack asChild flex="1 1 12rem" p="2" gap="3" rounded="l2" _hover={{ bg: 'bg.muted' }}>
        <Link to={`/dashboard/${to}`}>
          <Box color={isDone ? 'fg.success' : 'fg.muted'}>
            {isDone ? <CircleCheck size={18} role="img" aria-label="Done" /> : <Circle size={18} />}
          </Box>
          <Box>
            <Text fontWeight="medium">{title}</Text>
            <Text fontSize="xs" color="fg.muted">
              {why}
            </Text>
          </Box>
        </Link>
      </HStack>
      {offer && !isDone && (
        <Box ms="2.375rem">
          <OfferButton {...offer} />
        </Box>
      )}
    </Flex>
  );
}

function Steps({ wasAskedFor, onOver }: { wasAskedFor: boolean; onOver: () => void }): ReactNode {
  const steps = useSetUpSteps();
  const done = steps.filter(({ isDone }) => isDone).length;
  const isComplete = done === steps.length && !wasAskedFor;
  useEffect(() => {
    if (isComplete) onOver();
  }, [isComplete, onOver]);

  function hide(): void {
    notify('The checklist is hidden', 'The Admin page brings it back.');
    onOver();
  }

  if (isComplete || steps.some(({ isDone }) => isDone === undefined)) return null;
  return (
    <Panel
      title="Set up your company"
      action={
        <HStack me="-2">
          <Muted>{`${done} of ${steps.length} done`}</Muted>
          <Button size="xs" variant="ghost" onClick={hide}>
            Hide
          </Button>
        </HStack>
      }
    >
      <Grid as="ol" templateColumns={{ base: 'minmax(0, 1fr)', md: '1fr 1fr' }} gap="1" columnGap="6" m="-2">
        {steps.map((step) => (
          <StepRow key={step.to} {...step} />
        ))}
      </Grid>
      <Text mt="4" color="fg.muted">
        Have it all in spreadsheets?{' '}
        <RecordLink underlined to="/dashboard/csv-templates">
          Import them
        </RecordLink>
        , with opening stock, open orders and open invoices.
      </Text>
    </Panel>
  );
}

/**
 * The way from an empty company to its first order. Once it is finished or hidden, its lists are not asked again,
 * until it is brought back with `?set-up`.
 */
export function SetUpChecklist(): ReactNode {
  const key = `fairlead.set-up-over.${useProfile().id}`;
  const [isOver, setIsOver] = useState(() => localStorage.getItem(key) !== null);
  const [search, setSearch] = useSearchParams();
  const wasAskedFor = search.has('set-up');
  useEffect(() => {
    if (wasAskedFor) localStorage.removeItem(key);
  }, [wasAskedFor, key]);

  function end(): void {
    localStorage.setItem(key, 'true');
    setIsOver(true);
    if (wasAskedFor) setSearch({}, { replace: true });
  }
  return (wasAskedFor || !isOver) && <Steps wasAskedFor={wasAskedFor} onOver={end} />;
}
