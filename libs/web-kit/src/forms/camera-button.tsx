import { IconButton } from '@chakra-ui/react';
import { Camera } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Callout } from '../feedback/states';
import { Modal } from '../layout/overlays';

interface CameraProps {
  onScan: (code: string) => void;
}

function whyNoCamera(error: unknown): string {
  if (!isSecureContext) return 'A browser gives the camera only to an https address. Type the code instead.';
  if (error instanceof DOMException && error.name === 'NotAllowedError')
    return 'Allow this site to use the camera, and try again.';
  return "The camera couldn't be started. Type the code instead.";
}

function Viewfinder({ onScan }: CameraProps): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [fault, setFault] = useState<string>();
  const found = useEffectEvent(onScan);

  useEffect(() => {
    let isOver = false;
    const reading = import('@zxing/browser').then(({ BrowserMultiFormatReader }) =>
      new BrowserMultiFormatReader().decodeFromConstraints(
        { video: { facingMode: 'environment' } },
        video.current ?? undefined,
        (result) => {
          if (!result || isOver) return;
          isOver = true;
          found(result.getText());
        },
      ),
    );
    reading.catch((error: unknown) => setFault(whyNoCamera(error)));
    return () => {
      isOver = true;
      reading.then((controls) => controls.stop()).catch(() => undefined);
    };
  }, []);

  if (fault) return <Callout status="error">{fault}</Callout>;
  return (
    <video
      ref={video}
      muted
      playsInline
      aria-label="What the camera sees"
      style={{ width: '100%', aspectRatio: '4 / 3', borderRadius: 8 }}
    />
  );
}

/** Reads one barcode or QR code through the device's camera. No picture leaves the device. */
export function CameraButton({ onScan }: CameraProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton
        variant="outline"
        aria-label="Scan with the camera"
        title="Scan with the camera"
        onClick={() => setIsOpen(true)}
      >
        <Camera />
      </IconButton>
      {isOpen && (
        <Modal title="Point the camera at the label" onClose={() => setIsOpen(false)}>
          <Viewfinder
            onScan={(code) => {
              setIsOpen(false);
              onScan(code);
            }}
          />
        </Modal>
      )}
    </>
  );
}
