// The journeys share one product and one signed-in page, which their set-up starts.
import '../journeys/books';
