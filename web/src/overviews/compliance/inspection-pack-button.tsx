import { Text } from '@chakra-ui/react';
import { compliance, vessels } from '@fairlead/contracts';
import { choiceOf, DialogButton, download, Picker, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const fleet = { list: vessels.list, filters: { active: true }, toChoice: choiceOf };

export function InspectionPackButton(): ReactElement {
  return (
    <DialogButton
      label="Inspection pack"
      title="Print an inspection pack"
      size="sm"
      variant="solid"
      offered={useMay()('crew.read')}
    >
      {(close) => (
        <>
          <Text color="fg.muted">
            One PDF with her certificates, surveys, manning, crew, hours of rest, permits, findings and drills.
          </Text>
          <Picker
            label="Vessel"
            placeholder="Choose a vessel"
            source={fleet}
            value={null}
            onChange={(vessel) => {
              if (vessel)
                void download(compliance.inspectionPack, { id: vessel.id }, `${vessel.label} inspection pack.pdf`).then(
                  close,
                );
            }}
          />
        </>
      )}
    </DialogButton>
  );
}
