// The journeys share one product and one signed-in page, which their set-up starts.
import '../journeys/imports';
import '../journeys/history';
import '../journeys/parked-events';
import '../journeys/failed-jobs';
import '../journeys/webhooks';
import '../journeys/company-export';
import '../journeys/custom-fields';
