// The journeys share one product and one signed-in page, which their set-up starts.
import '../journeys/billing';
import '../journeys/invoice-corrections';
import '../journeys/vendor-bills';
import '../journeys/jobs';
import '../journeys/customer-quotes';
import '../journeys/proof';
import '../journeys/harbour';
import '../journeys/telemetry';
import '../journeys/saved-reports';
import '../journeys/views';
import '../journeys/bulk-work';
