import { Box, Link, Span } from '@chakra-ui/react';
import type { AuditEntry, WordedChange } from '@fairlead/contracts';
import { Muted, withDaysInWords } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

export function actorOf({ actor, flag }: AuditEntry): string {
  return actor?.name ?? (flag === 'failed-sign-in' ? 'Someone' : 'Fairlead');
}

function Change({ label, from, to, hidden }: WordedChange): ReactElement {
  return (
    <li>
      <Muted>{label}: </Muted>
      {from !== null && <Muted>{withDaysInWords(from)} → </Muted>}
      <Span whiteSpace="pre-line">{hidden ? 'changed' : withDaysInWords(to ?? 'none')}</Span>
    </li>
  );
}

/** Fields before and after. Past the first few, they open on request. */
export function Changes({ changes, shown }: { changes: readonly WordedChange[]; shown: number }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const rest = changes.length - shown;
  return (
    <Box fontSize="xs" overflowWrap="anywhere">
      <ul>
        {changes.slice(0, isOpen ? undefined : shown).map((change, index) => (
          <Change key={index} {...change} />
        ))}
      </ul>
      {rest > 0 && (
        <Link
          as="button"
          type="button"
          minH="6"
          color="sea.fg"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {isOpen ? 'Show less' : `Show ${rest}${shown > 0 ? ' more' : ''} ${rest === 1 ? 'field' : 'fields'}`}
        </Link>
      )}
    </Box>
  );
}
