"""The AI on a contested chart: courting free ports, contracts, raids and privateers."""
