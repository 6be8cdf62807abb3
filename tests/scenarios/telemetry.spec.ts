// The stories share one product, which their set-up starts.
import './telemetry/devices';
import './telemetry/protocols';
import './telemetry/nothing-dropped';
import './telemetry/thingsboard-sdk';
import './telemetry/readings';
import './telemetry/alarms';
import './telemetry/recordings';
import './telemetry/simulator';
import './telemetry/waiting-readings';
