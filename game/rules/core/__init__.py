"""What every theatre shares: dice, the grid, refusals, salvo odds and the contract."""
