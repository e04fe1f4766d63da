"""Tables of events in other formats than ROOT's."""
