"""What every page shares: the server, navigation, the filter bar, and the way from a number to its hands."""
