"""The site under crowds, small limits and faults."""
