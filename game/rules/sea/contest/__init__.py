"""What a contested chart adds: free ports, contracts, lanes, privateers and market news."""
