// The stories share one product, which their set-up starts.
import './telemetry/devices';
import './telemetry/readings';
import './telemetry/alarms';
import './telemetry/recordings';
import './telemetry/simulator';
