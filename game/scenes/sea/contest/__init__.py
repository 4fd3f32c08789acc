"""Free ports, contracts, lanes, privateers and market news on the screen."""
